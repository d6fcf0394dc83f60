// Fetches this page again and again, and takes over what has changed, for as long as it is live.
(() => {
  const PAUSE_MS = 2000;
  const scriptsWhileLive = document.scripts.length;
  const partsOf = (page) => [...page.querySelectorAll("header, nav > div, section")];
  const keyOf = (part) => part.id || part.tagName;

  // The page's own script changes the parts, so they are compared as they came.
  const asFetched = new Map();

  // What the reader has chosen or unfolded stays so.
  function replace(old, fresh) {
    const pairs = (selector) => {
      const before = old.querySelectorAll(selector);
      return [...fresh.querySelectorAll(selector)]
        .slice(0, before.length)
        .map((each, index) => [before[index], each]);
    };
    old.replaceWith(fresh);
    for (const [before, after] of pairs("details")) after.open = before.open;
    for (const [before, after] of pairs("select")) {
      if ([...after.options].some((option) => option.value === before.value))
        after.value = before.value;
      after.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  function takeOver(page, live) {
    const shown = new Map(partsOf(document).map((part) => [keyOf(part), part]));
    let last = document.getElementById("no-match");
    let changed = false;
    for (const fresh of partsOf(page)) {
      const key = keyOf(fresh);
      let part = shown.get(key);
      shown.delete(key);
      const inUse = live && part?.querySelector("select:focus");
      if (asFetched.get(key) !== fresh.outerHTML && !inUse) {
        asFetched.set(key, fresh.outerHTML);
        if (part) replace(part, fresh);
        part = fresh;
        changed = true;
      }
      if (part.matches("section")) {
        if (last.nextElementSibling !== part) last.after(part);
        last = part;
      }
    }
    shown.forEach((gone, key) => {
      gone.remove();
      asFetched.delete(key);
    });
    document.title = page.title;
    if (changed) document.dispatchEvent(new Event("refreshed"));
  }

  async function refresh() {
    // A server that is away for a moment is asked again.
    const response = document.hidden ? null : await fetch(location.href).catch(() => null);
    if (response?.redirected) return location.reload();
    if (response?.ok) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const live = page.scripts.length === scriptsWhileLive;
      takeOver(page, live);
      if (!live) return;
    }
    setTimeout(refresh, PAUSE_MS);
  }

  setTimeout(refresh, PAUSE_MS);
})();
