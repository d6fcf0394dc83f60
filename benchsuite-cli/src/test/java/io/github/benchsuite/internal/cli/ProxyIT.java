package io.github.benchsuite.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.command.Browser;
import io.github.benchsuite.internal.results.Resources;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Cookie;

/** The server under a path, behind a proxy that speaks TLS. */
@EnabledIf(value = "canRun", disabledReason = "nginx, chromium or chromedriver is not installed")
@Timeout(300)
class ProxyIT {
  @TempDir Path folder;
  private final List<Jar.Running> started = new ArrayList<>();

  static boolean canRun() {
    return Nginx.isInstalled() && Browser.isInstalled();
  }

  @AfterEach
  void stopWhatItStarted() {
    started.forEach(each -> each.process().destroyForcibly());
  }

  @Test
  void uploadsLoginsAndPagesWorkThroughIt() throws Exception {
    Jar jar = new Jar(folder, Map.of());
    String key = jar.passes("admin", "create-key", "--org", "acme", "--data", "data").strip();
    Jar.Running server = jar.start("serve", "--port", "0", "--data", "data", "--path", "bench/");
    started.add(server);
    URI direct = URI.create(server.awaitText("http://127.0.0.1:\\d+/bench\\R").strip());
    try (Nginx nginx = Nginx.before(direct.getPort(), jar);
        Browser browser = new Browser()) {
      String root = "https://127.0.0.1:" + nginx.port() + "/bench";
      Jar client =
          jar.with("BENCHSUITE_URL", root + "/")
              .with(
                  "JAVA_TOOL_OPTIONS",
                  "-Djavax.net.ssl.trustStore="
                      + nginx.trustStore()
                      + " -Djavax.net.ssl.trustStorePassword="
                      + Nginx.PASSWORD);

      Jar.Running login = client.start("auth", "login");
      started.add(login);
      browser.open(URI.create(login.awaitText("https://\\S+user_code=\\w{4}-\\w{4}")), 1280);
      browser.find("input[name=key]").sendKeys(key);
      browser.follow(".entry button");
      browser.follow("button[value=approve]");
      assertThat(login.await().output()).startsWith("Signed in to acme");
      assertThat(browser.driver.manage().getCookies())
          .singleElement()
          .returns(true, Cookie::isSecure)
          .returns("/bench/", Cookie::getPath);

      for (String run : List.of("one", "two")) {
        Files.writeString(
            folder.resolve("results.json"),
            Resources.text("formats/1/results-with-growth.json")
                .replaceAll("(\"(run_)?id\": \")[^\"]*", "$1" + run));
        assertThat(client.passes("upload", "results.json", "--benchmark=shop", "--run-key", run))
            .contains(root + "/benchmarks/shop/runs/" + run);
      }
      browser.open(URI.create(root), 1280);
      List<String> headlines = new ArrayList<>();
      for (String way :
          List.of(
              "td a",
              ".picker:not(.search) button",
              "#runs a",
              ".page-header a[href$=trends]",
              ".page-header button")) {
        assertThat(targetsOn(browser)).allMatch(target -> target.toString().startsWith(root + "/"));
        browser.follow(way);
        headlines.addAll(browser.texts("h1"));
      }

      assertThat(headlines)
          .containsExactly(
              "Runs of shop",
              "Two runs of shop",
              "8 rows measured, none compared",
              "Trends of shop",
              "Sign in");
      assertThat(browser.driver.manage().getCookies()).isEmpty();
      assertThat(browser.console()).isEmpty();
    }
  }

  private static List<?> targetsOn(Browser browser) {
    return (List<?>)
        browser.driver.executeScript(
            "return [...document.querySelectorAll('a, form')].map(e => e.href ?? e.action)");
  }
}
