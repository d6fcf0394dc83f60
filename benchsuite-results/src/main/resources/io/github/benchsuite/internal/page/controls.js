// The filter, sorting, choices, flame graphs and the theme.
(() => {
  const UNITS = { ns: 1, µs: 1e3, ms: 1e6, s: 1e9, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 };
  const TONE_WORDS = { bad: "failed", doubtful: "warning" };
  const THEME_KEY = "benchsuite-theme";
  const narrow = matchMedia("(max-width: 44rem)");
  const collator = new Intl.Collator("en", { numeric: true });
  const filter = document.getElementById("filter");

  function on(type, selector, handle) {
    document.addEventListener(type, (event) => {
      const target = event.target.closest?.(selector);
      if (target) handle(target, event);
    });
  }

  function choose(select) {
    const panels = select.closest(".choice").querySelectorAll(":scope > .option");
    for (const [index, panel] of panels.entries()) panel.hidden = index !== select.selectedIndex;
  }

  // A list's tone counts as a word, and a table's headers do not.
  function wordsIn(element) {
    const parts = element.matches("li")
      ? [element]
      : [...element.querySelectorAll("h3, p, li, td")];
    const tone = element.closest("ul")?.className;
    return [TONE_WORDS[tone], element.dataset.id, ...parts.map((part) => part.textContent)].join(
      " ",
    );
  }

  // Hides what lacks one of the words, and says whether anything is left. A heading or a caption
  // supplies its words to all that stands under it.
  function sift(element, words) {
    const lacking = (text) => words.filter((word) => !text.toLowerCase().includes(word));
    const siftAll = (children, left) =>
      [...children].map((child) => sift(child, left)).includes(true);
    let matches;
    if (element.matches("tr, li, .card")) {
      matches = lacking(wordsIn(element)).length === 0;
    } else if (element.matches(".grid")) {
      matches = siftAll(
        element.querySelector("tbody").rows,
        lacking(element.querySelector("caption")?.textContent ?? ""),
      );
    } else if (element.matches(".of-rows")) {
      const select = element.querySelector("select");
      const options = [...select.options];
      for (const option of options) option.hidden = lacking(option.text).length > 0;
      const first = options.findIndex((option) => !option.hidden);
      matches = first >= 0;
      if (matches && select.selectedOptions[0].hidden) select.selectedIndex = first;
      choose(select);
    } else if (element.matches("section, .group, .tiles, ul")) {
      const left = lacking(element.querySelector(":scope > h3")?.textContent ?? "");
      matches = siftAll(element.children, left) || left.length === 0;
    } else {
      return false;
    }
    element.hidden = !matches;
    return matches;
  }

  function applyFilter() {
    const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = [...document.querySelectorAll("section")].map((section) => sift(section, words));
    document.getElementById("no-match").hidden = found.includes(true) || words.length === 0;
  }

  // A cell such as "12.31 µs" or "+3.0% (…)" as a number, and any other as NaN.
  function amountIn(text) {
    const [, number, unit] = text.match(/^(?:±|over )?([-+]?[\d,]+(?:\.\d+)?)(?:%|$| (\S+))/) ?? [];
    return number
      ? Number(number.replaceAll(",", "")) * (Object.hasOwn(UNITS, unit) ? UNITS[unit] : 1)
      : NaN;
  }

  // Each click goes on: ascending, descending, and back to the page's own order.
  function turn(header) {
    const order = { none: "ascending", ascending: "descending", descending: null }[
      header.ariaSort ?? "none"
    ];
    for (const other of header.parentElement.cells) other.ariaSort = null;
    header.ariaSort = order;
    sortBy(header);
  }

  // An indented line stays under the line that it belongs to.
  function sortBy(header) {
    const body = header.closest("table").tBodies[0];
    const lines = [];
    for (const row of [...body.rows].sort((a, b) => a.dataset.line - b.dataset.line)) {
      const text = row.cells[header.cellIndex].textContent.trim();
      if (row.matches(".indented")) lines.at(-1).rows.push(row);
      else lines.push({ rows: [row], text, amount: amountIn(text) });
    }
    const sign = { ascending: 1, descending: -1 }[header.ariaSort];
    if (sign) {
      lines.sort(
        (a, b) =>
          (a.text === "") - (b.text === "") ||
          Number.isNaN(a.amount) - Number.isNaN(b.amount) ||
          sign * (a.amount - b.amount || collator.compare(a.text, b.text)),
      );
    }
    body.append(...lines.flatMap((line) => line.rows));
  }

  // The button goes away, so the focus goes on to the first line that it has shown.
  function showAll(button) {
    const grid = button.closest(".grid");
    const first = [...grid.querySelector("tbody").rows].find(
      (row) => !row.hidden && !row.checkVisibility(),
    );
    grid.classList.remove("cut");
    const next = first ?? grid;
    next.tabIndex = -1;
    next.focus();
  }

  // On a narrow screen a line wraps, so each cell needs its column's name.
  function labelCells() {
    for (const table of narrow.matches ? document.querySelectorAll("table") : []) {
      const names = [...table.tHead.rows[0].cells].map((header) => header.textContent);
      for (const cell of table.querySelectorAll("td")) cell.dataset.label = names[cell.cellIndex];
    }
  }

  function zoomTo(box) {
    box.parentElement.style.setProperty("--from", box.style.getPropertyValue("--left"));
    box.parentElement.style.setProperty("--span", box.style.getPropertyValue("--width"));
  }

  function describe(box) {
    box.closest(".flame").querySelector("[role=status]").textContent = box.title;
  }

  // A graph is one stop for the tab key, however many boxes it has.
  function moveFrom(box, event) {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    const boxes = [...box.parentElement.children].filter((each) => each.offsetWidth > 0);
    const next = boxes[boxes.indexOf(box) + step];
    if (next) {
      event.preventDefault();
      box.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    }
  }

  function switchTheme() {
    const root = document.documentElement;
    const dark = root.dataset.theme
      ? root.dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    withStorage((storage) => storage.setItem(THEME_KEY, root.dataset.theme));
  }

  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      // A sandboxed page has none, as when a CI system serves it.
    }
  }

  // Applies what the reader has set to content that is new.
  function reapply() {
    document.querySelectorAll(".choice select").forEach(choose);
    document.querySelectorAll("th[aria-sort]").forEach(sortBy);
    applyFilter();
    labelCells();
  }

  withStorage((storage) => {
    const theme = storage.getItem(THEME_KEY);
    if (theme) document.documentElement.dataset.theme = theme;
  });
  labelCells();
  narrow.addEventListener("change", labelCells);
  document.addEventListener("refreshed", reapply);
  on("input", "#filter", applyFilter);
  on("change", ".choice select", choose);
  on("click", "th", turn);
  on("click", ".more", showAll);
  on("click", "#theme", switchTheme);
  on("click", ".flame button", zoomTo);
  on("focusin", ".flame button", describe);
  on("mouseover", ".flame button", describe);
  on("keydown", ".flame button", moveFrom);
  on("keydown", "body", (_body, event) => {
    if (event.key === "/" && !event.target.matches("input, select")) {
      event.preventDefault();
      (document.querySelector("[role=search] input") ?? filter).focus();
    }
  });
})();
