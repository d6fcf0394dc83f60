// Draws each canvas from its data-plot, once it comes into view.
(() => {
  // Mostly Okabe and Ito's colours, which stay apart for colour-blind readers. Each series also has a shape.
  const COLOURS = ["#3587d6", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8c8c8c"];
  const SHAPES = ["circle", "triangle", "rect", "rectRot", "crossRot", "star"];
  const TIMES = [
    [1e9, "s"],
    [1e6, "ms"],
    [1e3, "µs"],
    [1, "ns"],
  ];
  const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });
  const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

  function format(axis, value) {
    if (axis.labels.length) return axis.labels[value];
    if (axis.scale === "counting") return whole.format(value);
    if (value === 0) return "0";
    const time = TIMES.find(([size]) => value >= size) ?? TIMES.at(-1);
    const [size, unit] = axis.unit === "ns" ? time : [1, axis.unit];
    return `${digits.format(value / size)} ${unit}`.trim();
  }

  // Chart.js has a tick at nearly every digit of a decade.
  function thinOutLogTicks(scale) {
    const digitsKept = scale.max / scale.min > 200 ? ["1"] : ["1", "2", "5"];
    const kept = scale.ticks.filter((tick) =>
      digitsKept.includes(tick.value.toExponential().split("e")[0]),
    );
    if (kept.length > 1) scale.ticks = kept;
  }

  function scaleOf(axis) {
    const title = { display: axis.title !== "", text: axis.title };
    if (axis.labels.length) {
      return {
        type: "category",
        labels: axis.labels,
        title,
        grid: { display: false },
        ticks: { autoSkip: false },
      };
    }
    const ticks = { callback: (value) => format(axis, value), maxRotation: 0, autoSkipPadding: 16 };
    if (axis.scale === "logarithmic") {
      title.text += ", log scale";
      return { type: "logarithmic", title, ticks, afterBuildTicks: thinOutLogTicks };
    }
    return {
      type: "linear",
      title,
      beginAtZero: axis.scale === "from_zero",
      ticks: { ...ticks, maxTicksLimit: 8, precision: axis.scale === "counting" ? 0 : undefined },
    };
  }

  function datasetOf(plot, series, index) {
    const colour = COLOURS[index % COLOURS.length];
    const crowded = series.x.length > 60;
    return {
      type: series.mark === "bars" ? "bar" : "scatter",
      label: series.name,
      data: series.x.map((x, i) => ({ x, y: plot.y.labels[series.y[i]] ?? series.y[i] })),
      showLine: series.mark === "line" || series.mark === "guide",
      borderDash: series.mark === "guide" ? [6, 4] : [],
      borderWidth: series.mark === "bars" ? 0 : crowded ? 1 : 2,
      borderColor: colour,
      backgroundColor: crowded ? `${colour}66` : colour,
      pointStyle: { guide: "line", bars: "rect" }[series.mark] ?? SHAPES[index % SHAPES.length],
      pointRadius: series.mark === "guide" ? 0 : crowded ? 2.5 : 4,
      grouped: false,
      maxBarThickness: 28,
      order: -index,
    };
  }

  function describe(plot, { datasetIndex, dataIndex }) {
    const series = plot.series[datasetIndex];
    const place = `${format(plot.x, series.x[dataIndex])}, ${format(plot.y, series.y[dataIndex])}`;
    return [`${series.name}: ${place}`, ...series.notes.slice(dataIndex, dataIndex + 1)];
  }

  function draw(canvas) {
    const plot = JSON.parse(canvas.dataset.plot);
    new Chart(canvas, {
      type: plot.y.labels.length ? "bar" : "scatter",
      data: { datasets: plot.series.map((series, index) => datasetOf(plot, series, index)) },
      options: {
        animation: false,
        maintainAspectRatio: false,
        indexAxis: plot.y.labels.length ? "y" : "x",
        scales: { x: scaleOf(plot.x), y: scaleOf(plot.y) },
        plugins: {
          legend: {
            display: plot.series.length > 1,
            labels: {
              usePointStyle: true,
              boxHeight: 7,
              sort: (a, b) => a.datasetIndex - b.datasetIndex,
            },
          },
          tooltip: { callbacks: { title: () => "", label: (item) => describe(plot, item) } },
        },
      },
    });
  }

  const inView = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting && !Chart.getChart(target)) draw(target);
      }
    },
    { rootMargin: "300px" },
  );

  // A canvas knows nothing of the style sheet, so a change of theme draws each anew.
  function paint() {
    Chart.defaults.color = getComputedStyle(document.querySelector(".aside")).color;
    Chart.defaults.borderColor = getComputedStyle(document.querySelector("nav")).borderTopColor;
    Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
    for (const chart of Object.values(Chart.instances)) chart.destroy();
    inView.disconnect();
    for (const canvas of document.querySelectorAll("canvas")) inView.observe(canvas);
  }

  paint();
  document.addEventListener("refreshed", paint);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);
  new MutationObserver(paint).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
})();
