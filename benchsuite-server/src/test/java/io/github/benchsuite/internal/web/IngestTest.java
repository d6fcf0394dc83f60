package io.github.benchsuite.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.DeviceFlow;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.protocol.PartInfo;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.team.Retention;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IngestTest extends OnEachDatabase {
  @Test
  void whatOnlyALaterReleaseKnowsIsKeptAndGivenBack() {
    String later = "{\"later\":[1],";
    String secret = "jdbc:h2:mem;password=hunter2";
    acme.send("PUT", PART, Samples.OPENING.replaceFirst("\\{", later));
    acme.send("PUT", PART + "/progress", later + "\"done\":1}");
    acme.send("POST", PART + "/records?from=0", Samples.records(0, 1).replaceFirst("\\{", later));
    acme.send(
        "PUT",
        PART + "/reports",
        Samples.reports("results.json")
            .replace("\"runs\": [ {", "\"runs\": [ " + later)
            .replaceFirst("\"metrics\": \\{", "$0\"" + secret + "\": 1,")
            .replaceFirst("\"jvm_args\": \\[[^]]*]", "\"jvm_args\": [\"-Durl=" + secret + "\"]"));

    assertThat(
            List.of(
                acme.get(PART).json().at("/opening/later"),
                acme.get(PART).json().at("/progress/later"),
                acme.get(PART + "/records").json().at("/items/0/later"),
                acme.get(PART + "/reports").json().at("/results/runs/0/later")))
        .map(JsonNode::toString)
        .containsOnly("[1]");
    assertThat(dump("reports")).contains("jdbc:h2").doesNotContain("hunter2");
  }

  @Test
  void aBranchThatMayBeTheMainOneNeverExpires() {
    Retention aDay = new Retention(Optional.of(Duration.ofDays(1)), Optional.empty());
    uploadARun(10, "trunk", 100);
    skip(Duration.ofDays(10));
    team.expire(aDay);
    acme.send(
        "PUT",
        PART,
        Samples.OPENING.replaceFirst(
            "\\{", "{\"branch\":{\"name\":\"trunk\",\"main\":\"trunk\"},"));
    team.expire(aDay);

    assertThat(queries().runs("shop", 9)).hasSize(2);
  }

  @Test
  void onlyOldRunsOfOtherBranchesAndOldRecordsExpire() {
    uploadARun(10, "main", 100);
    uploadARun(11, "fix", 100);
    skip(Duration.ofDays(10));
    uploadARun(12, "fix", 100);
    Optional<Duration> week = Optional.of(Duration.ofDays(7));

    team.expire(new Retention(Optional.empty(), Optional.empty()));
    assertThat(queries().runs("shop", 9)).hasSize(3);

    team.expire(new Retention(week, week));
    assertThat(queries().runs("shop", 9)).map(RunInfo::name).containsExactly("day12", "day10");
    assertThat(acme.get(PART + "10/records").json().get("items")).isEmpty();
    assertThat(acme.get(PART + "12/records").json().get("items")).hasSize(2);
    assertThat(queries().reports("shop", "day10").rows()).isNotEmpty();
  }

  @Test
  void batchesThatRepeatOverlapAndRaceStoreEachRecordOnce() {
    acme.send("PUT", PART, Samples.OPENING);

    IntStream.range(0, 4)
        .parallel()
        .forEach(
            seed -> {
              RandomGenerator random = new SplittableRandom(seed);
              for (long sent = 0; sent < 300; ) {
                long from = random.nextLong(Math.max(0, sent - 20), sent + 1);
                long to = Math.min(300, from + random.nextLong(1, 50));
                assertThat(
                        acme.send("POST", PART + "/records?from=" + from, Samples.records(from, to))
                            .status())
                    .isEqualTo(200);
                sent = Math.max(sent, to);
              }
            });

    assertThat(
            queries()
                .records(queries().manifest("shop", "p1"))
                .map(line -> line.task().taskIndex()))
        .containsExactlyElementsOf(LongStream.range(0, 300).boxed().toList());
    assertThat(acme.send("POST", PART + "/records?from=301", Samples.records(301, 302)).body())
        .contains("has 300 records", "gap");
  }

  @Test
  void aFinishedPartStaysAsItIsAndWhereItIs() {
    uploadAPart();
    String before = dump("reports", "records", "artifacts");

    uploadAPart();
    assertThat(acme.send("PUT", PART, Samples.opening("elsewhere")).json().get("run").asText())
        .isEqualTo("r1");
    assertThat(acme.send("PUT", PART + "/reports", Samples.reports("results.json")).status())
        .isEqualTo(200);
    assertThat(acme.send("POST", PART + "/records?from=2", Samples.records(2, 3)).status())
        .isEqualTo(409);
    assertThat(acme.send("PUT", PART + "/artifacts/logs/a.html", "other").status()).isEqualTo(409);

    assertThat(dump("reports", "records", "artifacts")).isEqualTo(before);
    assertThat(queries().runs("shop", 9)).hasSize(1);
  }

  @Test
  void whatIsMalformedGetsA400WithItsCauseAndStoresNothing() {
    acme.send("PUT", PART, Samples.OPENING);
    String before = dump("benchmarks", "runs", "parts", "reports", "records", "artifacts");
    String fresh = "/api/v1/benchmarks/fresh/parts/p2";
    String records = PART + "/records?from=0";
    String record = Samples.records(0, 1);
    String reports = Samples.reports("results-with-tasks.json");

    refused("PUT", fresh, "{\"started_at\":", "not valid JSON");
    refused("PUT", fresh, "", "wrong kind");
    refused("PUT", fresh, "null", "is null");
    refused("PUT", fresh, "{}", "lacks \"started_at\"");
    refused("PUT", fresh, Samples.OPENING + "x", "not valid JSON");
    refused("PUT", fresh, Samples.OPENING.replace("2030", "+999999999"), "years 1970 to 9999");
    refused("PUT", fresh, Samples.OPENING.replace("2030", "soon"), "at started_at");
    refused("PUT", fresh, Samples.opening("a\\u0000"), "control character");
    refused("PUT", fresh, "{\"x\":" + "[".repeat(50_000), "limit of 100 levels");
    refused("PUT", fresh.replace("p2", "a%20b"), Samples.OPENING, "name of a part");
    refused("PUT", PART + "/artifacts/logs/.hidden", "", "no dot first");
    refused("POST", PART + "/records", record, "Say with from");
    refused("POST", records, record + "\n{", "Record 2 of the batch is not valid JSON");
    refused(
        "POST", records, record.replace("\"participant\":\"local\",", ""), "lacks \"participant\"");
    refused("POST", records, record.replace("success", "error"), "lacks \"error_code\"");
    refused("POST", records, record.replace("1.5", "1e999"), "latency_ms");
    refused("PUT", PART + "/reports", "{}", "none of results");
    refused(
        "PUT",
        PART + "/reports",
        reports.replace("\"format\": 1", "\"format\": 2"),
        "Upgrade the server");
    refused("PUT", PART + "/reports", reports.replace("\"display\"", "\"other\""), "lacks");
    refused(
        "PUT",
        PART + "/reports",
        reports.replace("\"run_id\": \"", "\"run_id\": \"x"),
        "lacks the run");

    assertThat(dump("benchmarks", "runs", "parts", "reports", "records", "artifacts"))
        .isEqualTo(before);
  }

  @Test
  void whateverIsCutOutOfReportsTheyAreRefusedOrEveryPageStillOpens() {
    RandomGenerator random = new SplittableRandom(1);
    Caller user = stranger.signedIn(key);
    Set<Integer> outcomes = new HashSet<>();
    for (int round = 0; round < 60; round++) {
      JsonNode reports =
          Json.read(
              Samples.reports(round % 2 == 0 ? "results-with-tasks.json" : "results.json"),
              JsonNode.class);
      List<ObjectNode> objects = objectsIn(reports).filter(object -> !object.isEmpty()).toList();
      ObjectNode victim = objects.get(random.nextInt(objects.size()));
      victim.remove(List.copyOf(victim.properties()).get(random.nextInt(victim.size())).getKey());
      String part = PART + round;
      acme.send("PUT", part, Samples.opening("r" + round));

      outcomes.add(acme.send("PUT", part + "/reports", reports.toString()).status());

      assertThat(user.get("/benchmarks/shop/runs/r" + round).status()).isEqualTo(200);
    }
    assertThat(outcomes).containsOnly(200, 400);
    assertThat(user.get("/benchmarks/shop/trends").status()).isEqualTo(200);
  }

  @Test
  void aBodyOverItsLimitIsRefusedBeforeItIsSent() throws IOException {
    try (Socket socket = new Socket(server.address().getHost(), server.address().getPort())) {
      socket
          .getOutputStream()
          .write(
              ("PUT "
                      + PART
                      + "/reports HTTP/1.1\r\nHost: x\r\nConnection: close\r\nAuthorization: Bearer "
                      + key
                      + "\r\nContent-Length: 9000000000\r\n\r\n{")
                  .getBytes(UTF_8));

      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 413")
          .contains("limit of 64 MiB");
    }
    assertThat(
            stranger
                .send(
                    "POST",
                    DeviceFlow.TOKEN,
                    HttpRequest.BodyPublishers.ofInputStream(
                        () -> new ByteArrayInputStream(new byte[4_097])))
                .body())
        .contains("limit of 4 KiB");
  }

  @Test
  void aSilentClientHasFailedUntilItIsHeardAgainOrReplaced() {
    acme.send("PUT", PART, Samples.opening("r1"));
    assertThat(queries().run("shop", "r1").status()).isEqualTo(RunInfo.Status.RUNNING);

    skip(Limits.SILENCE);
    assertThat(queries().run("shop", "r1").status()).isEqualTo(RunInfo.Status.FAILED);
    assertThat(queries().run("shop", "r1").problems())
        .singleElement()
        .asString()
        .startsWith("p1 went silent");

    acme.send("PUT", PART + "/progress", "{\"done\":1,\"total\":2}");
    assertThat(queries().run("shop", "r1").status()).isEqualTo(RunInfo.Status.RUNNING);

    skip(Limits.SILENCE);
    acme.send("PUT", PART + "-again", Samples.opening("r1").replace("12:00", "12:05"));
    acme.send("PUT", PART + "-again/reports", Samples.reports("results.json"));
    RunInfo run = queries().run("shop", "r1");
    assertThat(run.status()).isEqualTo(RunInfo.Status.COMPLETE);
    assertThat(run.parts())
        .extracting(PartInfo::status)
        .containsExactly(PartInfo.Status.REPLACED, PartInfo.Status.COMPLETE);
  }

  @Test
  void aScoreIsTheServersOwn() {
    String honest = Samples.reports("results-with-tasks.json");
    String boastful = honest.replaceAll("(\"composite_score\": )[\\d.]+", "$199.99");
    assertThat(boastful).isNotEqualTo(honest);
    acme.send("PUT", PART, Samples.opening("r1"));

    acme.send("PUT", PART + "/reports", boastful);

    assertThat(queries().reports("shop", "r1").rows())
        .isEqualTo(Json.read(honest, Reports.class).rows());
  }

  @Test
  void aListNeitherRepeatsNorSkipsWhileRunsArrive() {
    Stream.of("a", "b", "c", "d", "e")
        .forEach(name -> acme.send("PUT", PART + name, Samples.opening(name)));
    List<String> seen = new ArrayList<>();

    for (String after = ""; after != null; ) {
      JsonNode page = acme.get("/api/v1/benchmarks/shop/runs?limit=2&after=" + after).json();
      page.get("items").forEach(run -> seen.add(run.get("id").asText()));
      after = page.path("next").textValue();
      acme.send("PUT", PART + seen.size(), Samples.OPENING.replace("2030", "2031"));
    }

    assertThat(seen).containsExactly("e", "d", "c", "b", "a");
    for (String query : List.of("limit=0", "limit=1001", "limit=x", "after=x", "after=1_%00")) {
      assertThat(acme.get("/api/v1/benchmarks/shop/runs?" + query).status())
          .as(query)
          .isEqualTo(400);
    }
  }

  @Test
  void aDeletedRunLeavesNothing() {
    uploadAPart();
    queries().run("shop", "r1");

    team.deleteRun("acme", "shop", "r1");

    assertThat(dump("runs", "merges", "parts", "reports", "records", "artifacts"))
        .matches("[\\[\\]\\s]*");
    assertThat(queries().benchmarks("")).isEmpty();
  }

  @Test
  void theDescriptionHasEveryRouteAndFitsTheAnswers() {
    uploadAPart();
    JsonNode description = acme.get("/api/v1/openapi.json").json();
    List<Route> routes =
        server.routes().stream().filter(route -> route.path().startsWith(Address.API)).toList();
    assertThat(description.findValues("operationId")).hasSameSizeAs(routes);

    for (Route route : routes) {
      JsonNode operation =
          description
              .path("paths")
              .path(route.path().substring(Address.API.length()))
              .path(route.method().name().toLowerCase(Locale.ROOT));
      assertThat(operation.isObject()).as(route.path()).isTrue();
      Caller.Answer answer = AccessTest.call(acme, route);
      String response =
          operation
              .at("/responses/" + (answer.status() == 200 ? "200" : "default") + "/$ref")
              .asText();
      if (!response.endsWith("/File")) {
        ObjectNode schema =
            description.at(response.substring(1) + "/content/application~1json/schema").deepCopy();
        schema.set("components", description.get("components"));
        assertThat(
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                    .getSchema(schema)
                    .validate(answer.json()))
            .as(route.path())
            .isEmpty();
      }
    }
  }

  private void refused(String method, String path, String body, String cause) {
    Caller.Answer answer = acme.send(method, path, body);
    assertThat(answer.status()).as(cause).isEqualTo(400);
    assertThat(answer.json().get("error_description").asText())
        .contains(cause)
        .doesNotContain("io.github", "com.fasterxml");
  }

  private static Stream<ObjectNode> objectsIn(JsonNode node) {
    return Stream.concat(
        node instanceof ObjectNode object ? Stream.of(object) : Stream.empty(),
        node.valueStream().flatMap(IngestTest::objectsIn));
  }
}
