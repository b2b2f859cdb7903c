document.querySelector("reins-provider").getToken = async () => {
  const response = await fetch("/token", { method: "POST" });
  if (response.status === 401) return null;
  if (!response.ok) throw new Error(`The portal answered ${response.status}.`);
  return response.text();
};

const stats = document.querySelector("reins-run-stats");
stats.addEventListener("reins-open-runs", ({ detail }) => show("reins-runs", detail));
document.addEventListener("reins-open-commit", ({ detail }) => show("reins-history", detail));

function show(tag, properties) {
  const element = Object.assign(document.createElement(tag), { project: stats.project }, properties);
  document.querySelector("#details").replaceChildren(element);
  // The keyboard goes on from what was opened, and not from the chart above it.
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.updateComplete.then(() => element.scrollIntoView());
}
