package io.github.benchsuite.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Scaling;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maven builds against a real server. */
class UploadIT {
  @TempDir Path folder;

  @Test
  void aBuildOutlivesTheServerUploadsLaterAndLeaksNoKey() throws Exception {
    Project project = Project.copy("library", folder);
    Files.writeString(
        project.file("src/test/java/SpyBench.java"),
        """
        import io.github.benchsuite.*;

        public class SpyBench implements Suite {
          public void register(Benchmarks b) {
            b.task(TaskConfig.of("spy"), task -> task.measure("seen", System.getenv().keySet().toString()));
            b.gate("length", ScalingGate.of((index, size) -> "x".repeat(size), text -> text.chars().sum()));
          }
        }
        """);
    project.passes("benchsuite:bundle");
    Path bundle = project.file("target/benchmarks/bundle");
    String key =
        project
            .jar(0, bundle, "admin", "create-key", "--org", "acme", "--data", folder + "/data")
            .lines()
            .filter(Credentials::isOne)
            .findFirst()
            .orElseThrow();
    Files.writeString(
        project.file("settings.xml"),
        "<settings><servers><server><id>benchsuite</id><password>${env.TEAM}</password></server></servers></settings>");
    project.withVariable("TEAM", key).withVariable("BYSTANDER", "1");
    String[] check = {
      "-s",
      "settings.xml",
      "benchsuite:check",
      "-Dbenchsuite.only=spy,length",
      "-Dbenchsuite.meter=work",
      "-Dbenchsuite.effort=smoke",
      "-Dbenchsuite.runKey=7"
    };

    String whileDown = project.withVariable("BENCHSUITE_URL", addressOfNothing()).passes(check);

    assertThat(whileDown)
        .contains("[WARNING] The upload failed. Could not reach", "mvn benchsuite:upload")
        .doesNotContain(key);
    assertThat(project.file("target/benchmarks/tasks/spy.jsonl"))
        .content()
        .contains("BYSTANDER")
        .doesNotContain("TEAM");

    Process server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-jar",
                bundle + "/benchsuite.jar",
                "serve",
                "--port",
                "0",
                "--data",
                folder + "/data")
            .start();
    try {
      String address = server.inputReader().readLine().replaceFirst(".* ", "");
      Queries queries =
          new Queries(
              Access.in(Map.of(Credentials.KEY_VARIABLE, key)).connect(URI.create(address)));

      assertThat(
              project
                  .withVariable("BENCHSUITE_URL", address)
                  .passes("-s", "settings.xml", "benchsuite:upload"))
          .contains("Uploaded " + address + "/benchmarks/spy/runs/7");

      assertThat(queries.benchmarks("library").map(each -> each.slug() + " " + each.runs()))
          .containsExactly("library 1", "spy 1");
      assertThat(queries.reports("library", "7").scaling())
          .contains(
              Json.read(
                  Files.readString(project.file("target/benchmarks/scaling.json")), Scaling.class));
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private static String addressOfNothing() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      return "http://localhost:" + free.getLocalPort();
    }
  }
}
