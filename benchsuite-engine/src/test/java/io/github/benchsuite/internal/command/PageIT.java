package io.github.benchsuite.internal.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.results.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** A page of several modules, in a real browser. */
@EnabledIf(
    value = "io.github.benchsuite.internal.command.Browser#isInstalled",
    disabledReason = "chromium and chromedriver are not on the path")
class PageIT {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)>";

  private static Browser browser;
  private static Path page;

  @BeforeAll
  static void writeThePage(@TempDir Path folder) throws IOException {
    ChangingModule module = new ChangingModule(folder);
    module.registers(
        """
        b.task(
            among("EVIL", "plain").name("EVIL").iterations(120).scoring(Scoring.of(Metric.higherIsBetter("EVIL", "x", 0, 9)).groupBy("side")),
            task -> {
              task.measure("side", task.taskIndex() % 2 == 0 ? "left" : "EVIL");
              task.measure("EVIL", task.participant().name().equals("plain") ? 8 : 2);
              task.measure("sizeBytes", task.participant().name().equals("plain") ? 8 : 2);
              task.step("EVIL", () -> 1);
            });
        """
            .replace("EVIL", HOSTILE));
    assertThat(module.runPart("live", Goal.RUN)).isEmpty();
    module.registers(
        """
        b.task(
            among("s3").iterations(4000).scoring(Scoring.of(Metric.lowerIsBetter("latencyMs", "ms", 9)).requireData("saved", true)),
            task -> {
              task.measure("saved", task.taskIndex() != 3998);
              if (task.taskIndex() == 3999) task.step("put", () -> { if (true) throw new TaskError("E503", "Down"); return 1; });
            });
        """);
    assertThat(module.runPart("lists", Goal.RUN)).isEmpty();
    Map.of(
            "growth/results.json",
            "results-with-growth.json",
            "shop/results.json",
            "results.json",
            "layouts/results.json",
            "results-with-tasks.json",
            "judged/results.json",
            "results-of-a-regression.json",
            "judged/comparison.json",
            "comparison-with-diagnosis.json",
            "judged/scaling.json",
            "scaling.json",
            "judged/bisect.json",
            "bisect.json",
            "judged/profile.json",
            "profile.json")
        .forEach(
            (copy, fixture) -> AtomicFile.write(module.file("parts/" + copy), hostile(fixture)));
    module.command("report", "inputs=parts");
    page = module.file("target/benchmarks/report.html");
    browser = new Browser();
  }

  @AfterAll
  static void closeTheBrowser() {
    browser.close();
  }

  @BeforeEach
  void openIt() {
    browser.open(page.toUri(), 1280);
  }

  @AfterEach
  void nothingWentWrongAndNothingWasFetched() {
    assertThat(browser.console()).isEmpty();
    assertThat(browser.requests()).isSubsetOf(page.toUri().toString());
  }

  @Test
  void itLeadsWithTheVerdictAndThenTheWorstChange() {
    assertThat(browser.find("h1").getText()).contains("regression", "failed scaling gate");
    assertThat(browser.texts("h2"))
        .containsSubsequence(
            "Changes", "Causes", "Scaling gates", "Bisect", "Profile", "Tasks", "Curves");
    assertThat(browser.texts("#changes td:last-child").get(0)).isEqualTo("REGRESSION");
    assertThat(browser.find("#changes td.bad").getDomAttribute("data-sign")).isEqualTo("✕");
    assertThat(browser.find("header").getText()).contains("The worst is ");
    assertThat(browser.texts("#scaling-gates caption")).contains("Hot spots");
  }

  @Test
  void aParticipantWhoseTasksAllFailedLeadsThePage(@TempDir Path folder) throws IOException {
    ChangingModule module = new ChangingModule(folder);
    module.registers(
        "b.task(among(\"s3\", \"disk\").iterations(40), task -> { if (task.participant().name().equals(\"s3\")) throw new TaskError(\"E503\", \"Down\"); });");
    module.run(Goal.RUN);

    openThePageOf(module);

    assertThat(browser.find("header.doubtful h1").getText()).endsWith("1 failing participant");
  }

  @Test
  void manyParametersAreColumnsAndTheirSweepsAreAChoice(@TempDir Path folder) throws IOException {
    ChangingModule module = new ChangingModule(folder);
    Files.writeString(module.file("jmh.json"), jmhResults());
    module.importFiles("inputs=jmh.json");
    assertThat(module.printed())
        .contains(
            "CodecBench:encode by size has 4 sweeps. The best fit is O(n) in 3; O(n²) in 1, as at charset=UTF-8, format=yaml.");

    openThePageOf(module);

    assertThat(browser.texts("#results caption"))
        .containsExactly("CodecBench:encode at charset=UTF-8");
    assertThat(browser.texts("#results th")).startsWith("format", "size", "mean");
    assertThat(browser.texts("#curves .option")).hasSize(1);
    browser.find("#filter").sendKeys("format=yaml");
    assertThat(browser.texts("#results td:first-child")).hasSize(4).containsOnly("yaml");
    assertThat(browser.chart("#curves", "chart.data.datasets[0].data.map(dot => dot.y).join()"))
        .isEqualTo("100,10000,1000000,100000000");
  }

  @Test
  void aHostileNameStaysText() {
    assertThat(browser.driver.findElements(By.cssSelector("img, script")))
        .extracting(WebElement::getTagName)
        .containsExactly("script");
    for (String place :
        List.of(
            "#tasks h3",
            "#tasks td",
            "#tasks select",
            "#curves h3",
            "#results td",
            ".flame button")) {
      assertThat(browser.texts(place))
          .as(place)
          .anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(HOSTILE));
    }
  }

  @Test
  void curvesAndSamplesAreDrawn() {
    String shape =
        "[chart.scales.x.type, chart.scales.y.type, chart.data.datasets[0].data.length].join()";
    assertThat(browser.chart("#curves", shape)).isEqualTo("linear,linear,4");
    assertThat(browser.chart("#curves > .group:last-child", shape))
        .isEqualTo("logarithmic,logarithmic,3");
    assertThat(browser.find("#curves").getText()).contains("It fits O(");
    assertThat(browser.chart("#samples > .group:last-child", "chart.data.datasets[1].data.length"))
        .isEqualTo(2L);
  }

  @Test
  void eachLayoutIsItsOwnAndGroupsAreSeries() {
    String layouts =
        "#tasks > .group:nth-of-type(1) > .card:nth-of-type(%d) > .choice:nth-of-type(1) ";
    assertThat(browser.texts(layouts.replace("%d", "1") + "td:first-child").get(0))
        .startsWith("1. ");
    assertThat(browser.texts(layouts.replace("%d", "2") + ".card h3"))
        .containsExactly("disk", "cache", "s3");
    browser.find(layouts.replace("%d", "2") + "select").sendKeys("Latency, p95");
    assertThat(browser.texts(layouts.replace("%d", "2") + ".card h3"))
        .containsExactly("cache", "disk", "s3");
    assertThat(
            browser
                .chart(
                    layouts.replace("%d", "3"), "chart.data.datasets.map(set => set.label).join()")
                .toString())
        .contains("phase=");
    assertThat(browser.texts(layouts.replace("%d", "4") + "th"))
        .filteredOn(header -> header.endsWith("median"))
        .hasSizeGreaterThan(1);
  }

  @Test
  void aTasksRankingAndLatenciesFollowTheirSelectors() {
    String ranking = "#tasks > .group:last-child .choice:nth-of-type(1) ";
    assertThat(browser.texts(ranking + "td").get(0)).isEqualTo("1. plain");
    browser.find(ranking + "select").sendKeys("Size");
    assertThat(browser.texts(ranking + "td").get(0)).isEqualTo("1. " + HOSTILE);

    String latency = "#tasks > .group:last-child .choice ~ .choice ";
    assertThat(
            browser.chart(
                latency + ".chart:last-child",
                "chart.data.datasets.map(set => set.data.length).join()"))
        .isEqualTo("60,60,60,60");
    browser.find(latency + "select").sendKeys(Keys.ARROW_DOWN);
    assertThat(browser.chart(latency, "chart.options.scales.x.title.text").toString())
        .containsIgnoringCase(HOSTILE);
    browser.find(latency + ".option:not([hidden]) summary").sendKeys(Keys.ENTER);
    assertThat(browser.texts(latency + "details tbody td:first-child")).startsWith("0", "1", "2");
  }

  @Test
  void theKeyboardFiltersAndSortsByAmount() {
    browser.type("/");
    browser.type("slowsplit");
    assertThat(browser.texts("h2"))
        .contains("Curves", "Results", "Samples")
        .doesNotContain("Tasks", "Changes");
    assertThat(browser.texts("#results td:first-child")).hasSize(4);

    browser.find("#results th:nth-child(2) button").sendKeys(Keys.ENTER, Keys.ENTER);
    assertThat(browser.texts("#results td:first-child"))
        .map(id -> id.replaceFirst(".*@", ""))
        .containsExactly("n32000", "n8000", "n2000", "n500");

    browser.find("#filter").sendKeys("zzz");
    assertThat(browser.texts("h2, #no-match"))
        .containsExactly("Nothing on this page matches the filter.");
  }

  @Test
  void aLongTableShowsItsRestOnRequest() {
    String latency = "#tasks > .group:last-child .card:last-child .choice ~ .choice ";
    browser.find(latency + "summary").click();
    assertThat(browser.texts(latency + "details tbody tr")).hasSize(100);

    browser.find(latency + ".more").sendKeys(Keys.ENTER);
    assertThat(browser.texts(latency + "details tbody tr")).hasSize(120);
    assertThat(browser.driver.switchTo().activeElement().getText()).startsWith("100");
  }

  @Test
  void eachFailedTaskIsListedWithWhyHoweverLateItRan() {
    browser.type("/");
    browser.type("lists");

    assertThat(browser.texts(".failed-tasks td"))
        .containsExactly(
            "s3",
            "3998",
            "",
            "missing data",
            "saved must be true, and is false.",
            "s3",
            "3999",
            "put",
            "E503",
            "Down");
  }

  @ParameterizedTest
  @CsvSource({"failed, Tasks", "warning, Results", "n², Curves", "regression, Causes"})
  void theFilterFindsWhatAReaderLooksFor(String word, String section) {
    browser.find("#filter").sendKeys(word);

    assertThat(browser.texts("h2")).contains(section).doesNotContain("Environment");
  }

  @Test
  void sortingKeepsEachGroupUnderItsParticipant() {
    String ranking = "#tasks > .group:last-child .choice:nth-of-type(1) .option:not([hidden]) ";
    List<String> before = browser.texts(ranking + "td:first-child");

    browser.find(ranking + "th:nth-child(3) button").click();

    assertThat(browser.texts(ranking + "td:first-child"))
        .startsWith(before.subList(3, 6).toArray(String[]::new));
  }

  @Test
  void aFlameGraphZoomsByKeyboard() {
    int whole = browser.find("#causes .flame button").getRect().getWidth();
    browser.find("#causes .flame button").sendKeys(Keys.ARROW_DOWN);
    while (browser.driver.switchTo().activeElement().getRect().getWidth() > 0.9 * whole) {
      browser.type(Keys.ARROW_DOWN);
    }
    browser.type(Keys.ENTER);

    assertThat(browser.driver.switchTo().activeElement().getRect().getWidth())
        .isBetween(whole - 1, whole + 1);
    assertThat(browser.find("#causes .flame [role=status]").getText())
        .contains("per call", "Before:");
    assertThat(browser.texts("#causes .grew"))
        .isNotEmpty()
        .allMatch(label -> label.startsWith("▲"));
  }

  @Test
  void theThemeTurnsTheChartsTooAndOutlastsAReload() {
    Object ink = browser.chart("#curves", "chart.options.color");
    String paper = browser.find("html").getCssValue("background-color");

    browser.find("#theme").click();

    assertThat(browser.find("html").getCssValue("background-color")).isNotEqualTo(paper);
    assertThat(browser.chart("#curves", "chart.options.color")).isNotEqualTo(ink);

    openIt();

    assertThat(browser.find("html").getCssValue("background-color")).isNotEqualTo(paper);
  }

  @Test
  void aPhoneShowsEveryCellAndLabel() {
    browser.open(page.toUri(), 360);

    assertThat(browser.chart("#curves", "document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo(true);
    assertThat(browser.cellsOutOfSight()).isEmpty();
    assertThat(
            browser.chart(
                "#tasks > .group:last-child .choice ~ .choice",
                "chart.scales.y.getLabelItems().every(item => item.options.translation[0] >= chart.scales.y._labelSizes.widest.width)"))
        .isEqualTo(true);
  }

  private static void openThePageOf(ChangingModule module) {
    Path other = module.file("target/benchmarks/report.html");
    browser.open(other.toUri(), 1280);
    assertThat(browser.requests()).containsOnly(page.toUri().toString(), other.toUri().toString());
  }

  /** Rows of three parameters, in which only "yaml" is quadratic. */
  private static String jmhResults() {
    String row =
        """
        {"jmhVersion": "1.37", "benchmark": "demo.CodecBench.encode", "mode": "avgt", "threads": 1, "forks": 1,
         "params": {"charset": "UTF-8", "format": "%s", "size": "%d"},
         "primaryMetric": {"score": %3$d, "scoreUnit": "ns/op", "rawData": [[%3$d, %3$d]]}}
        """;
    return Stream.of("cbor", "json", "xml", "yaml")
        .flatMap(
            format ->
                Stream.of(10, 100, 1_000, 10_000)
                    .map(
                        size ->
                            row.formatted(
                                format, size, format.equals("yaml") ? size * size : size)))
        .collect(joining(",", "[", "]"));
  }

  /** A fixture in which one benchmark and one method have a hostile name. */
  private static String hostile(String fixture) {

    return Resources.text("formats/1/" + fixture)
        .replace("sort", HOSTILE)
        .replace("Csv.cell", HOSTILE);
  }
}
