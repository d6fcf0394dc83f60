package io.github.benchsuite.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.benchsuite.internal.command.ChangingModule;
import io.github.benchsuite.internal.command.Goal;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.remote.SavedLogins;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.store.Backend;
import io.github.benchsuite.internal.web.Caller;
import io.github.benchsuite.internal.web.Samples;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The server and its clients as processes. */
@ParameterizedClass
@EnumSource(Backend.class)
@Timeout(300)
class ServerIT {
  private static final int CLIENTS = 8;
  private static final int CYCLES = 800;

  @TempDir static Path measured;

  @Parameter Backend backend;
  @TempDir Path folder;

  private final List<Jar.Running> servers = new ArrayList<>();
  private List<String> location;
  private Jar jar;
  private String key;

  @BeforeAll
  static void runTheClients() throws IOException {
    ChangingModule module = new ChangingModule(measured);
    module.registers(
        "b.task(among(\"disk\").cycles(\"" + CYCLES + "\"), task -> task.log().info(\"hello\"));");
    for (int client = 1; client <= CLIENTS; client++) {
      assertThat(module.runPart("" + client, Goal.RUN, "client=" + client + "/" + CLIENTS))
          .isEmpty();
    }
  }

  @BeforeEach
  void makeAKey() throws Exception {
    location = backend.fresh(folder);
    jar = new Jar(folder, Map.of());
    String printed = jar.passes(onTheDatabase("admin", "create-key", "--org", "acme"));
    assertThat(printed).matches("bsk_\\w+\\R");
    key = printed.strip();
  }

  @AfterEach
  void theServersLoggedNothing() throws Exception {
    servers.forEach(server -> server.process().destroyForcibly());
    for (Jar.Running server : servers) {
      assertThat(server.await().errors()).isEmpty();
    }
  }

  @Test
  void racingProcessesMakeOneRunWithEveryRecordOnce() throws Exception {
    // Only PostgreSQL is for several servers.
    List<URI> addresses =
        backend == Backend.POSTGRES ? List.of(serve(), serve()) : List.of(serve());

    List<Jar.Running> racing = new ArrayList<>();
    for (int client = 1; client <= CLIENTS; client++) {
      racing.add(
          clientOf(addresses.get(client % addresses.size()))
              .start(
                  "upload", "--run-key", "race", measured.resolve("parts/" + client).toString()));
    }
    for (Jar.Running client : racing) {
      assertThat(client.await())
          .returns("", Jar.Ran::errors)
          .extracting(Jar.Ran::output)
          .asString()
          .contains("/benchmarks/job/runs/race");
    }

    Queries server = queriesOf(addresses.get(0));
    assertThat(server.runs("job", 9))
        .singleElement()
        .returns(RunInfo.Status.COMPLETE, RunInfo::status)
        .returns(CLIENTS, RunInfo::partCount);
    assertThat(
            server.run("job", "race").parts().stream()
                .flatMap(part -> server.records(server.manifest("job", part.id())))
                .map(line -> line.task().cycle().orElseThrow())
                .sorted())
        .containsExactlyElementsOf(LongStream.range(0, CYCLES).boxed().toList());
    assertThat(server.reports("job", "race").rows())
        .singleElement()
        .returns((long) CYCLES, row -> row.task().overall().tasks());
  }

  @Test
  void everyAcknowledgedBatchSurvivesASigkill() throws Exception {
    Caller first = Caller.at(serve()).withKey(key);
    AtomicLongArray acknowledged = new AtomicLongArray(4);
    ExecutorService uploaders = Executors.newFixedThreadPool(acknowledged.length());
    List<Future<?>> uploads = new ArrayList<>();
    for (int each = 0; each < acknowledged.length(); each++) {
      int part = each;
      uploads.add(
          uploaders.submit(
              () -> {
                first.send("PUT", Address.ofPart("job", "p" + part), Samples.opening("r"));
                for (long from = 0;
                    first
                            .send(
                                "POST",
                                Address.ofPart("job", "p" + part) + "/records?from=" + from,
                                Samples.records(from, from + 100))
                            .status()
                        == 200;
                    from += 100) {
                  acknowledged.set(part, from + 100);
                }
              }));
    }
    uploaders.shutdown();
    while (IntStream.range(0, acknowledged.length())
        .anyMatch(part -> acknowledged.get(part) < 500)) {
      Thread.sleep(10);
    }

    servers.get(0).process().destroyForcibly().waitFor();
    uploads.forEach(
        upload ->
            assertThatThrownBy(upload::get)
                .as("it was under way")
                .isInstanceOf(ExecutionException.class));

    Queries restarted = queriesOf(serve());
    for (int part = 0; part < acknowledged.length(); part++) {
      List<Long> stored =
          restarted
              .records(restarted.manifest("job", "p" + part))
              .map(line -> line.task().taskIndex())
              .toList();
      // The batch that was under way is there whole, or not at all.
      assertThat(stored.size() - acknowledged.get(part)).isIn(0L, 100L);
      assertThat(stored).isEqualTo(LongStream.range(0, stored.size()).boxed().toList());
    }
  }

  @Test
  void aUserSignsInAsksAndSignsOut() throws Exception {
    URI address = serve();
    clientOf(address).passes("upload", "--run-key", "one", measured.resolve("parts/1").toString());

    Jar.Running login = jar.start("auth", "login", "--url", address + "/");
    Caller.at(address)
        .signedIn(key)
        .send(
            "POST",
            "/device",
            "decision=approve&user_code=" + login.awaitText("[A-Z]{4}-[A-Z]{4}"));
    assertThat(login.await().output()).startsWith("Signed in to acme");
    Path saved = folder.resolve("benchsuite/credentials.json");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(saved)))
        .isEqualTo("rw-------");
    String token = new SavedLogins(saved).all().get(0).token();

    assertThat(jar.passes("org", "use", "ACME")).startsWith("Now using acme");
    assertThat(jar.passes("benchmarks", "list")).containsPattern("job +1 ");
    assertThat(jar.passes("runs", "show", "job", "one"))
        .contains("is incomplete", "Missing: client 2/8, ", "client 1/8, disk");
    assertThat(
            Json.read(jar.passes("results", "job", "--format", "JSON"), JsonNode.class)
                .at("/run/id")
                .asText())
        .isEqualTo("one");
    jar.passes("artifacts", "get", "job", "one", "job.log");
    assertThat(folder.resolve("artifacts/tasks/job.log"))
        .hasSameBinaryContentAs(measured.resolve("parts/1/tasks/job.log"));
    assertThat(jar.passes("export", "job", "--out", "all")).contains("1 run", "100 records");
    assertThat(jar.run("runs", "list", "jbo").errors()).contains("Did you mean \"job\"?");
    assertThat(jar.passes(onTheDatabase("admin", "list-keys")))
        .contains("key", "login")
        .doesNotContain("bsk_");

    jar.passes("auth", "logout");
    assertThat(saved).content().doesNotContain(token);
    assertThat(
            jar.with("BENCHSUITE_TOKEN", token)
                .run("auth", "status", "--url", address.toString())
                .errors())
        .contains("refused BENCHSUITE_TOKEN")
        .doesNotContain(token);
  }

  private URI serve() throws Exception {
    Jar.Running server = jar.start(onTheDatabase("serve", "--port", "0"));
    servers.add(server);
    return URI.create(server.awaitText("http://127.0.0.1:\\d+\\R").strip());
  }

  private String[] onTheDatabase(String... words) {
    return Stream.concat(Stream.of(words), location.stream()).toArray(String[]::new);
  }

  private Jar clientOf(URI server) {
    return jar.with("BENCHSUITE_URL", server.toString()).with("BENCHSUITE_API_KEY", key);
  }

  private Queries queriesOf(URI server) {
    return new Queries(Access.in(Map.of("BENCHSUITE_API_KEY", key)).connect(server));
  }
}
