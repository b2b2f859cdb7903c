document.querySelector("reins-provider").getToken = async () => {
  const response = await fetch("/token", { method: "POST" });
  if (response.status === 401) return null;
  if (!response.ok) throw new Error(`The portal answered ${response.status}.`);
  return response.text();
};
