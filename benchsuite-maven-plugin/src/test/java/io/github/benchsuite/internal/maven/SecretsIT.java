package io.github.benchsuite.internal.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.protocol.Receipt;
import io.github.benchsuite.internal.results.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rule itself: a secret reaches the benchmark, and no file, report or upload. */
class SecretsIT {
  /** Each way in adds its own number, so that a leak says where it came from. */
  private static final String SECRET = "hunter-";

  private static final String CONFIGURATION =
      """
      <flags>
        <fromEnv>${env.DB_PASSWORD}</fromEnv>
        <fromProperty>${db.url}</fromProperty>
        <fromSettings>${team.password}</fromSettings>
        <fromD>${typed.password}</fromD>
        <literal>Server=db;Password=hunter-05;Port=1</literal>
      </flags>
      <environment><HEADER>Authorization: Bearer ${env.BEARER}</HEADER></environment>
      <jvmArgs>${env.OPTIONS} -Dliteral=jdbc:oracle:thin:ann/hunter-08@db</jvmArgs>
      <scales><open>db://ann:${env.POINT}@host,db://ann:hunter-10@host</open></scales>
      """;

  /**
   * It spells the secrets in two halves, since a bundle and a baseline's snapshot hold the code.
   */
  private static final String SUITE =
      """
      import io.github.benchsuite.*;
      import java.nio.file.*;
      import java.util.*;
      import java.util.regex.*;
      import org.openjdk.jmh.annotations.*;
      @State(Scope.Benchmark)
      public class LeakBench implements Suite {
        static String hunter = "hunter";
        @Param({}) public String url;
        @Benchmark public void open() throws Exception { throw new Exception(echo(url)); }

        public void register(Benchmarks b) {
          TaskConfig<Participant> config = TaskConfig.of("leak", List.of(Participant.named("db://ann:" + hunter + "-11@host")))
              .name("at db?password=" + hunter + "-12").flag("default", "db?password=" + hunter + "-13").phase("fail", 1).phase("pass", 1);
          List<String> flags = List.of("fromEnv", "fromProperty", "fromSettings", "fromD", "literal", "fromFile", "typed");
          for (String flag : flags) config = config.flag(flag, "");
          b.task(config, task -> {
            String all = task.participant().name() + " " + task.flag("default") + " " + System.getenv("HEADER") + " " + System.getProperty("url") + " " + System.getProperty("literal");
            for (String flag : flags) all += " " + task.flag(flag);
            all = echo(all);
            task.log().warn(all, Map.of(task.flag("literal"), all));
            task.measure("echo", all);
            task.measure(task.flag("fromProperty"), 1);
            task.step(task.flag("fromProperty"), () -> 1);
            if (task.taskIndex() == 0) throw new TaskError("DENIED", all);
          });
          b.sweep("read", ScaleAxis.labelled("db", "", "db?password=" + hunter + "-16"), point -> echo(point.label()), String::toUpperCase);
        }

        /** Notes the number of each secret that arrived, and repeats each also by itself. */
        static String echo(String text) throws Exception {
          String all = text;
          for (MatchResult found : Pattern.compile(hunter + "-(..)").matcher(text).results().toList()) {
            Files.writeString(Path.of("arrived-" + found.group(1)), "");
            all += " " + found.group();
          }
          System.out.println(all);
          return all;
        }
      }
      """;

  @TempDir Path folder;

  /** Whether each thing that was written, printed or uploaded holds the secret. */
  private final Map<String, Boolean> published = new ConcurrentHashMap<>();

  @Test
  void aSecretReachesTheBenchmarkByEveryWayAndLeavesByNone() throws Exception {
    HttpServer proxy = proxyThatTakesUploads();
    try {
      Project project = projectBehind(proxy.getAddress().getPort());
      String printed =
          project.fails(
              "-s",
              "settings.xml",
              "-Dtyped.password=hunter-04",
              "-Dbenchsuite.flag.typed=db?password=hunter-15",
              "-Dbenchsuite.clients=2",
              "benchsuite:split",
              "benchsuite:bundle",
              "benchsuite:run");
      publish("Maven's output", printed);
      assertThat(printed)
          .contains(
              "Uploaded http://bench.invalid/", "LeakBench:open@url=db://ann:***@host#2 threw");
      assertThat(arrivedIn(project.file(".")))
          .isEqualTo("01 02 03 04 05 06 07 08 09 10 11 13 14 15 16");

      // The JVM prints this variable, so the options are in a file.
      Path proxyOptions =
          Files.writeString(
              folder.resolve("proxy.args"),
              "-Dhttp.proxyHost=localhost -Dhttp.proxyUser=ann -Dhttp.proxyPassword=hunter-19 -Dhttp.proxyPort="
                  + proxy.getAddress().getPort());
      runTheBundle(project.withVariable("JDK_JAVA_OPTIONS", "@" + proxyOptions));
    } finally {
      proxy.stop(0);
    }

    assertThat(published.keySet())
        .anyMatch(name -> name.matches("upload.*/records.*"))
        .anyMatch(name -> name.matches("upload.*\\.jfr"))
        .anyMatch(name -> name.endsWith("baselines/main.json"))
        .anyMatch(name -> name.endsWith("benchsuite.jar!META-INF/MANIFEST.MF"));
    assertThat(published.keySet().stream().filter(published::get)).isEmpty();
  }

  private void runTheBundle(Project project) throws Exception {
    Path bundle = project.file("target/benchmarks/bundle");
    assertThat(project.jar(1, bundle, "list", "flag.fromFile=x"))
        .containsPattern("bundle.json: [A-Z_]+ is not set");
    Files.writeString(
        folder.resolve("jmh.json"),
        """
        [{"benchmark": "demo.LeakBench.open", "mode": "avgt", "jvmArgs": ["-Dauth=Bearer hunter-17"],
          "params": {"url": "db?password=hunter-18"}, "primaryMetric": {"score": 1, "scoreUnit": "ms/op"}}]
        """);
    publish(
        "import",
        project.jar(
            0,
            bundle,
            "import",
            folder + "/jmh.json",
            "--save-baseline=main",
            "--output-directory=imported"));

    project
        .withVariable("DB_PASSWORD", "hunter-21")
        .withVariable("TEAM_PASSWORD", "hunter-23")
        .withVariable("TYPED_PASSWORD", "hunter-24")
        .withVariable("BENCHSUITE_SECRET_LITERAL", "hunter-25")
        .withVariable("BENCHSUITE_SECRET_JVM_ARGS", "hunter-28")
        .withVariable("BENCHSUITE_SECRET_OPEN", "hunter-30")
        .withVariable("BENCHSUITE_SECRET_FROM_FILE", "hunter-34");
    publish("run", project.jar(0, bundle, "run", "only=leak"));
    publish(
        "profile",
        project.jar(
            0, bundle, "profile", "only=read", "effort=quick", "--output-directory=profiled"));
    assertThat(arrivedIn(bundle)).isEqualTo("02 06 07 11 13 16 21 23 24 25 28 34");

    assertThat(
            project
                .withVariable("BENCHSUITE_ALLOW_HTTP", "")
                .jar(1, bundle, "run", "only=leak", "--output-directory=refused"))
        .contains("BENCHSUITE_ALLOW_HTTP=1")
        .doesNotContain("Measuring");
    for (String written : List.of("target/benchmarks", ".benchsuite")) {
      try (Stream<Path> files = Files.walk(project.file(written))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          publish(file.toString(), Files.readAllBytes(file));
        }
      }
    }
  }

  private Project projectBehind(int proxyPort) throws IOException {
    Project project = Project.copy("proc-none", folder);
    project.write("src/test/java/demo/LeakBench.java", "package demo;\n" + SUITE);
    project.write(
        "nornir.toml",
        "[bench]\nincludes = [\"LeakBench\"]\n[bench.flags]\nfromFile = \"db?password=hunter-14\"\n");
    project.edit(
        "../parent/pom.xml",
        "</properties>",
        "<db.url>db?user=ann&amp;password=${env.PLAIN}</db.url></properties>");
    project.edit(
        "../parent/pom.xml",
        "</dependencies>",
        "<dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>1.37</version></dependency></dependencies>");
    project.edit(
        "../parent/pom.xml",
        "<artifactId>benchsuite-maven-plugin</artifactId>",
        "<artifactId>benchsuite-maven-plugin</artifactId><configuration>"
            + CONFIGURATION
            + "</configuration>");
    project.write(
        "settings.xml",
        """
        <settings>
          <proxies><proxy>
            <host>localhost</host><port>%s</port><username>ann</username><password>hunter-19</password>
          </proxy></proxies>
          <profiles><profile>
            <id>team</id><activation><activeByDefault>true</activeByDefault></activation>
            <properties><team.password>hunter-03</team.password></properties>
          </profile></profiles>
        </settings>
        """
            .replace("%s", Integer.toString(proxyPort)));
    return project
        .withVariable("BENCHSUITE_URL", "http://bench.invalid")
        .withVariable("BENCHSUITE_ALLOW_HTTP", "1")
        .withVariable(Credentials.KEY_VARIABLE, Credentials.create(new SecureRandom()))
        .withVariable("DB_PASSWORD", "hunter-01")
        .withVariable("PLAIN", "hunter-02")
        .withVariable("BEARER", "hunter-06")
        .withVariable("OPTIONS", "-Xss1m -Durl=db://ann:hunter-07@host")
        .withVariable("POINT", "hunter-09");
  }

  /** Stands for both the proxy and the server behind it, whose name is never looked up. */
  private HttpServer proxyThatTakesUploads() throws IOException {
    String login = "Basic " + Base64.getEncoder().encodeToString("ann:hunter-19".getBytes(UTF_8));
    HttpServer proxy =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    proxy.createContext(
        "/",
        exchange -> {
          try (exchange) {
            String name = "upload " + published.size() + " " + exchange.getRequestURI();
            publish(name, exchange.getRequestBody().readAllBytes());
            exchange.sendResponseHeaders(
                login.equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))
                    ? 200
                    : 407,
                0);
            exchange
                .getResponseBody()
                .write(Json.write(new Receipt("1", 0, false)).getBytes(UTF_8));
          }
        });
    proxy.start();
    return proxy;
  }

  private void publish(String name, String text) throws IOException {
    publish(name, text.getBytes(UTF_8));
  }

  /** Takes the name as content too, and each file in a zip. JFR keeps its text uncompressed. */
  private void publish(String name, byte[] content) throws IOException {
    published.put(name, (name + new String(content, ISO_8859_1)).contains(SECRET));
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(content))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        publish(name + "!" + entry.getName(), zip.readAllBytes());
      }
    }
  }

  private static String arrivedIn(Path directory) {
    return Stream.of(directory.toFile().list())
        .filter(name -> name.startsWith("arrived-"))
        .map(name -> name.substring("arrived-".length()))
        .sorted()
        .collect(joining(" "));
  }
}
