package io.github.benchsuite.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.benchsuite.internal.command.Browser;
import io.github.benchsuite.internal.command.ChangingModule;
import io.github.benchsuite.internal.command.Goal;
import io.github.benchsuite.internal.protocol.DeviceFlow;
import io.github.benchsuite.internal.team.DeviceLogins;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@EnabledIf(
    value = "io.github.benchsuite.internal.command.Browser#isInstalled",
    disabledReason = "chromium and chromedriver are not on the path")
@Execution(ExecutionMode.SAME_THREAD) // They share one browser.
class DashboardTest extends OnEachDatabase {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)>";

  private static Browser browser;

  @BeforeAll
  static void startTheBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void closeTheBrowser() {
    browser.close();
  }

  @AfterEach
  void nothingWentWrongAndNoOtherHostWasAsked() {
    browser.driver.get("data:,");
    assertThat(browser.console()).isEmpty();
    assertThat(browser.requests())
        .isNotEmpty()
        .allMatch(address -> address.startsWith(server.address().toString()));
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
    follow(".picker button", "Two runs of shop");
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
      browser.driver.executeScript("document.querySelector('#tasks details').open = true");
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
                "return neverReloaded && document.querySelector('#tasks details').open"))
        .isEqualTo(true);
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

  private void follow(String selector, String headline) throws InterruptedException {
    browser.find(selector).click();
    eventually(() -> browser.driver.getTitle(), title -> title.startsWith(headline));
    browser.awaitLoad();
  }
}
