package io.github.benchsuite.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.benchsuite.internal.command.Browser;
import io.github.benchsuite.internal.command.ChangingModule;
import io.github.benchsuite.internal.command.Goal;
import io.github.benchsuite.internal.protocol.DeviceFlow;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.team.DeviceLogins;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

@EnabledIf(
    value = "io.github.benchsuite.internal.command.Browser#isInstalled",
    disabledReason = "chromium and chromedriver are not on the path")
@Execution(ExecutionMode.SAME_THREAD) // They share one browser.
class DashboardTest extends WithServer {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)>";

  private static Browser browser;

  private String origin;

  @BeforeAll
  static void startTheBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void closeTheBrowser() {
    browser.close();
  }

  @BeforeEach
  void noteTheAddress() {
    origin = server.address().toString();
  }

  @AfterEach
  void nothingWentWrongAndNoOtherHostWasAsked() {
    browser.driver.get("data:,");
    assertThat(browser.console()).isEmpty();
    assertThat(browser.requests()).allMatch(address -> address.startsWith(origin));
  }

  @Test
  void aReaderGoesFromTheBenchmarksToARunItsTrendAndTwoRunsSideBySide() throws Exception {
    for (int day = 10; day < 22; day++) {
      String time = "2030-01-" + day + "T12:00:00Z";
      String reports =
          Samples.reports("results-with-growth.json")
              .replaceAll("(\"(run_)?id\": \")[^\"]*", "$1run" + day)
              .replaceAll("(\"generated_at\": \")[^\"]*", "$1" + time)
              .replaceAll("(\"mean_time_ns\": )[\\d.]+", day < 16 ? "$1100" : "$1150");
      acme.send(
          "PUT", PART + day, Samples.opening(day + HOSTILE).replace("2030-01-31T12:00:00Z", time));
      acme.send("PUT", PART + day + "/artifacts/logs/a.html", HOSTILE);
      acme.send("PUT", PART + day + "/reports", reports);
    }

    signInAt("/");
    follow("td a", "Runs of shop");
    assertThat(browser.texts("td a")).hasSize(12).startsWith("21" + HOSTILE);
    follow("td a", "8 rows measured, none compared");
    assertThat(browser.texts("h2")).containsSubsequence("Curves", "Results", "Parts", "Artifacts");
    assertThat(browser.chart("#curves", "chart.data.datasets[0].data.length")).isEqualTo(4L);
    assertThat(browser.texts("#artifacts td a")).containsExactly("logs/a.html");
    assertThat(browser.driver.executeScript("return document.images.length")).isEqualTo(0L);

    follow(".page-header a[href$=trends]", "Trends of shop");
    assertThat(browser.texts("#history li"))
        .isNotEmpty()
        .allMatch(
            text ->
                text.contains("stepped from 100.0 ns to 150.0 ns (+50.0%, worse) on 2030-01-16"));
    assertThat(browser.chart("#history", "chart.data.datasets[0].data.length")).isEqualTo(12L);

    follow(".page-header > a", "Runs of shop");
    browser.find("select[name=a] option:last-child").click();
    follow(".picker:not(.search) button", "Two runs of shop");
    assertThat(browser.texts("#rows tbody tr:first-child td"))
        .endsWith("mean time", "100.0 ns", "150.0 ns", "+50.0%");

    follow(".page-header button", "Sign in");
  }

  @Test
  void aRunIsLiveUntilItEndsAndKeepsWhatTheReaderChose() throws Exception {
    ChangingModule module = module();
    module.registers(UploadTest.WAITING);
    CompletableFuture<String> goal =
        CompletableFuture.supplyAsync(() -> module.run(Goal.RUN, "runKey=live"));
    try {
      eventually(() -> queries().benchmarks("").count(), count -> count > 0);
      signInAt("/benchmarks/job/runs/live");
      browser.driver.executeScript("window.neverReloaded = true");

      eventually(
          () -> browser.texts("#parts td"),
          cells -> cells.contains("3 of 4, wait (disk): 1 in flight"));
      eventually(() -> browser.texts("#tasks td"), cells -> cells.contains("3 of 3"));
      assertThat(browser.texts("h1")).containsExactly("Running");
      browser.find("#tasks summary").click();
      browser.find("#tasks th button").click();
    } finally {
      Files.createFile(module.file("go"));
    }

    assertThat(goal.get()).isEmpty();
    eventually(() -> browser.texts("h1"), List.of("1 row measured, none compared")::equals);
    assertThat(browser.texts("#tasks td")).contains("4 of 4");
    assertThat(browser.texts("h2")).containsExactly("Tasks", "Environment", "Parts", "Artifacts");
    assertThat(browser.chart("#tasks", "chart.data.datasets[0].data.length")).isNotEqualTo(0L);
    assertThat(
            browser.driver.executeScript(
                "return neverReloaded && document.querySelector('#tasks details').open && document.activeElement.closest('th').ariaSort === 'ascending'"))
        .isEqualTo(true);
  }

  @Test
  void aBranchIsDrawnAgainstMainAndEachPointAndStepLeadsToItsRun() throws Exception {
    for (int day = 10; day < 25; day++) {
      boolean branch = day >= 16 && day < 19;
      uploadARun(day, branch ? "fix" : "main", branch ? 200 : day < 16 ? 100 : 120);
    }
    acme.send("PUT", PART, Samples.opening("unfinished"));

    signInAt("/benchmarks/shop/trends");
    assertThat(browser.texts("#history li"))
        .isNotEmpty()
        .allMatch(text -> text.contains("(+20.0%, worse)"));
    assertThat(browser.find("header").getText()).contains("The runs on fix are left out.");
    assertThat(browser.texts("#left-out td"))
        .containsExactly("unfinished", "No part has sent rows.");
    assertThat(browser.find("#history li a").getDomAttribute("href")).endsWith("/runs/day19");

    browser.open(server.address().resolve("/benchmarks/shop/trends?branch=fix"), 1280);
    assertThat(
            browser.chart(
                "#history",
                "chart.data.datasets.at(-1).data.length + ' ' + chart.scales.x.ticks[0].label"))
        .isEqualTo("3 2030-01-10");
    browser.find("#history canvas").sendKeys(Keys.HOME, Keys.ARROW_RIGHT, Keys.ENTER);
    eventually(() -> browser.driver.getCurrentUrl(), address -> address.endsWith("/runs/day11"));

    browser.open(server.address().resolve("/benchmarks/shop/trends"), 1280);
    List<?> offset =
        (List<?>)
            browser.chart(
                "#history",
                "(({x, y}) => [x - chart.width / 2, y - chart.height / 2].map(Math.round))(chart.getDatasetMeta(0).data[3])");
    new Actions(browser.driver)
        .moveToElement(
            browser.find("#history canvas"),
            ((Number) offset.get(0)).intValue(),
            ((Number) offset.get(1)).intValue())
        .click()
        .perform();
    eventually(() -> browser.driver.getCurrentUrl(), address -> address.endsWith("/runs/day13"));

    browser.open(server.address().resolve("/benchmarks/shop?limit=2&q=FIX"), 390);
    assertThat(browser.texts("td a")).containsExactly("day18", "day17");
    assertThat(browser.texts("td")).contains("complete");
    assertThat(browser.cellsOutOfSight()).isEmpty();
    browser.open(server.address().resolve("/benchmarks/shop/compare?a=day10&b=day16"), 390);
    assertThat(browser.texts("#rows td")).contains("+100.0%");
    assertThat(browser.cellsOutOfSight()).isEmpty();
  }

  @Test
  void aComparisonIsFollowedFromItsPairsToItsVerdictOnAPhone() throws Exception {
    ChangingModule module = module();
    String load =
        "report(\"load\", () -> { while (!Files.exists(Path.of(\"go\"))) sleep(10); return BenchResult.of(\"work_s\", %d); });";
    module.registers(load.formatted(2));
    Files.createFile(module.file("go"));
    module.run(Goal.SAVE_BASELINE);
    Files.delete(module.file("go"));
    module.registers(load.formatted(4));
    CompletableFuture<String> goal =
        CompletableFuture.supplyAsync(
            () -> module.run(Goal.COMPARE, "runKey=pr", "failOnRegression=true"));
    try {
      eventually(() -> queries().runs("catalog", 9).count(), count -> count == 2);
      signInAt("/benchmarks/catalog/runs/pr");
      browser.open(server.address().resolve("/benchmarks/catalog/runs/pr"), 390);
      assertThat(browser.texts("h1")).containsExactly("Running");
    } finally {
      Files.createFile(module.file("go"));
    }

    assertThat(goal.get()).contains("Bench:load");
    eventually(() -> browser.texts("h1"), titles -> titles.get(0).endsWith("1 regression"));
    assertThat(browser.texts("#changes td")).contains("Bench:load work_s", "REGRESSION");
    assertThat(browser.cellsOutOfSight()).isEmpty();
  }

  @Test
  void theListOfRunsKeepsPicksAndScrollWhileARunGoesOnAndDies() throws Exception {
    for (int day = 10; day < 13; day++) {
      uploadARun(day, "b".repeat(150), 100);
    }
    acme.send("PUT", PART, Samples.opening("killed"));
    acme.send(
        "PUT",
        PART + "/progress",
        "{\"done\":3,\"total\":4,\"in_flight\":[{\"participant\":\"s3\",\"step\":\"put\",\"count\":1}]}");
    acme.send("POST", PART + "/records?from=0", Samples.records(0, 3));
    signInAt("/benchmarks/shop");
    browser.open(server.address().resolve("/benchmarks/shop"), 720);
    assertThat(browser.texts("tbody tr:first-child td")).endsWith("running", "3 tasks so far");
    browser.find("select[name=a] option:last-child").click();
    browser.driver.executeScript("document.querySelector('.grid').scrollLeft = 40");

    skip(Limits.SILENCE);
    uploadARun(13, "main", 100);

    eventually(() -> browser.texts("td a"), names -> names.contains("day13"));
    assertThat(browser.texts("tbody tr:first-child td")).endsWith("failed", "1 failed part");
    assertThat(browser.find("select[name=a]").getDomProperty("value")).isEqualTo("day10");
    assertThat(browser.find(".grid").getDomProperty("scrollLeft")).isEqualTo("40");
    browser.follow("td a");
    assertThat(browser.texts("#parts td")).contains("3 of 4", "failed");
  }

  @Test
  void aLivePageTakesInALaterJobAndSaysWhenItsRunOrItsServerIsGone() throws Exception {
    uploadARun(10, "main", 100);
    signInAt("/benchmarks/shop/runs/day10");
    browser.find("#results th:nth-child(1) button").sendKeys(Keys.ENTER, Keys.ENTER);

    acme.send("PUT", PART, Samples.opening("day10").replace("\"shop\"", "\"other\""));
    acme.send("PUT", PART + "/reports", Samples.reports("results-of-a-regression.json"));

    eventually(
        () -> browser.texts("#parts td"), cells -> Collections.frequency(cells, "complete") == 2);
    assertThat(browser.driver.switchTo().activeElement().getText()).isEqualTo("benchmark");
    assertThat(browser.driver.executeScript("return document.activeElement.closest('th').ariaSort"))
        .isEqualTo("descending");

    team.deleteRun("acme", "shop", "day10");
    eventually(() -> browser.texts("h1"), titles -> titles.get(0).contains("Not Found"));
    assertThat(browser.texts("main a")).contains("The runs of shop");

    uploadARun(11, "main", 100);
    browser.open(server.address().resolve("/benchmarks/shop/runs/day11"), 1280);
    server.close();
    eventually(() -> browser.texts("h1"), List.of("No answer from the server")::equals);
    browser.driver.get("data:,");
    assertThat(browser.console()).allMatch(line -> line.contains("Failed to load resource"));
  }

  @Test
  void aLoginIsApprovedFromItsLink() throws Exception {
    JsonNode started = stranger.send("POST", DeviceFlow.START, "").json();

    signInAt(started.get("verification_uri_complete").asText());
    assertThat(browser.find("input[name=user_code]").getDomProperty("value"))
        .isEqualTo(started.get("user_code").asText());
    follow("button[value=approve]", "Approved");

    assertThat(
            new DeviceLogins(team.keyring())
                .poll(started.get("device_code").asText())
                .accessToken())
        .startsWith("bsk_");
  }

  private void signInAt(String address) throws InterruptedException {
    browser.open(server.address().resolve(address), 1280);
    browser.find("input[name=key]").sendKeys(key);
    browser.find(".entry button").click();
    eventually(
        () -> browser.driver.getCurrentUrl(), server.address().resolve(address).toString()::equals);
    browser.awaitLoad();
  }

  private static void follow(String selector, String headline) {
    browser.follow(selector);
    assertThat(browser.driver.getTitle()).startsWith(headline);
  }
}
