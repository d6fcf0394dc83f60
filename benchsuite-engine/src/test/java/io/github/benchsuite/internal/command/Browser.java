package io.github.benchsuite.internal.command;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.benchsuite.internal.results.Json;
import java.io.File;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium, with the programs that are on the path. */
public final class Browser implements AutoCloseable {
  public final ChromeDriver driver;

  public Browser() {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium").orElseThrow());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    // A test of TLS makes its own certificate.
    options.setAcceptInsecureCerts(true);
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver").orElseThrow())
                .build(),
            options);
  }

  public static boolean isInstalled() {
    return onPath("chromium").isPresent() && onPath("chromedriver").isPresent();
  }

  public void open(URI page, int width) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    // The driver may come back from a reload before the page is whole, so this is none, and waits.
    driver.get("data:,");
    driver.get(page.toString());
    awaitLoad();
  }

  public void awaitLoad() {
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    find("script");
    driver.executeAsyncScript(
        "document.readyState === 'complete' ? arguments[0]() : addEventListener('load', () => arguments[0]())");
  }

  /** Clicks on what leads to another page, and waits until that one is whole. */
  public void follow(String selector) {
    driver.executeScript("document.body.id = 'left'");
    find(selector).click();
    find("body:not(#left)");
    awaitLoad();
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The text of each match that is not hidden. */
  public List<String> texts(String selector) {
    return ((List<?>)
            driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent.trim())",
                selector))
        .stream().map(String.class::cast).toList();
  }

  /** The text of each table cell that reaches past the right edge of the window. */
  public List<?> cellsOutOfSight() {
    return (List<?>)
        driver.executeScript(
            "return [...document.querySelectorAll('td')].filter(e => e.checkVisibility() && e.getBoundingClientRect().right > innerWidth).map(e => e.textContent)");
  }

  public void type(CharSequence... keys) {
    driver.switchTo().activeElement().sendKeys(keys);
  }

  /**
   * Scrolls to the first chart that is not hidden, waits until it has ink on it, and evaluates an
   * expression on {@code chart}.
   */
  public Object chart(String within, String expression) {
    return driver.executeAsyncScript(
        """
        const [within, done] = arguments;
        const canvas = [...document.querySelectorAll(within + " canvas")].find(e => e.checkVisibility());
        const blankLike = ({width, height}) => Object.assign(document.createElement("canvas"), {width, height});
        (function look() {
          canvas.scrollIntoView();
          const chart = Chart.getChart(canvas);
          const inked = chart && canvas.width && canvas.toDataURL() !== blankLike(canvas).toDataURL();
          inked ? done(EXPRESSION) : setTimeout(look, 20);
        })();
        """
            .replace("EXPRESSION", expression),
        within);
  }

  /** What was written to the console since the last call. */
  public List<String> console() {
    return log("browser").toList();
  }

  /** Likewise, the addresses that were asked for. */
  public List<String> requests() {
    return log("performance")
        .filter(event -> event.contains("\"Network.requestWillBeSent\""))
        .map(event -> Json.read(event, JsonNode.class).at("/message/params/request/url").asText())
        .filter(address -> !address.startsWith("data:"))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private Stream<String> log(String kind) {
    return driver.manage().logs().get(kind).getAll().stream().map(entry -> entry.getMessage());
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
