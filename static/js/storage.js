// What a page keeps in the browser, apart for each seat. A browser may refuse storage, and the page must still work.

function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

// `storage` is "localStorage" or "sessionStorage": even naming one can throw.
export function kept(storage, name) {
  const key = `${name}:${location.pathname}`;
  return {
    read: () => attempt(() => JSON.parse(window[storage].getItem(key))),
    write: (value) => attempt(() => window[storage].setItem(key, JSON.stringify(value))),
    forget: () => attempt(() => window[storage].removeItem(key)),
  };
}
