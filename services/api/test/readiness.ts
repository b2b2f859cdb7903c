/** What `/readyz` answers, as in "503 disk full". */
export async function readinessOf({ reins }, query = "") {
  const response = await fetch(`${reins.url}/readyz${query}`);
  return `${response.status} ${(await response.text()).trim()}`;
}
