document.querySelector("#token").addEventListener("change", ({ target }) => {
  document.querySelector("reins-provider").token = target.value;
});

document.addEventListener("reins-saved", ({ detail }) => {
  document.querySelector("[role=status]").textContent = `Saved at revision ${detail.revision}.`;
});
