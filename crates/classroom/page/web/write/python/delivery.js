// Why a file of the lab did not arrive.

/** A download from which nothing has come for this long has stalled. */
export const STALL_SECONDS = 20;

export const STALLED = `Nothing has arrived for ${STALL_SECONDS} seconds. Check your connection.`;

/**
 * Fetches a file, or throws an error whose message is a sentence with the cause.
 * @param {URL} address
 */
export async function fetchFile(address) {
  if (address.protocol === "file:")
    throw new Error("It needs the course’s website, and does not work from a saved file.");
  const name = address.pathname.split("/").at(-1);
  const response = await fetch(address, { signal: AbortSignal.timeout(STALL_SECONDS * 1000) }).catch((error) => {
    throw new Error(error instanceof TypeError ? `${name} did not arrive. Check your connection.` : STALLED);
  });
  if (!response.ok)
    throw new Error(`The website answers with error ${response.status} for ${name}. Tell your lecturer.`);
  const type = response.headers.get("Content-Type") ?? "no type";
  if (name?.endsWith(".js") && !/(java|ecma)script/i.test(type)) {
    throw new Error(
      `The website sends ${name} as ${type}, and a browser runs only text/javascript. Tell your lecturer.`,
    );
  }
  return response;
}
