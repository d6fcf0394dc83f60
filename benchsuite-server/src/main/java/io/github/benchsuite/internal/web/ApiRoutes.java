package io.github.benchsuite.internal.web;

import com.fasterxml.jackson.databind.util.RawValue;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.protocol.Receipt;
import io.github.benchsuite.internal.report.Template;
import io.github.benchsuite.internal.team.Catalog;
import io.github.benchsuite.internal.team.PartIngest;
import io.github.benchsuite.internal.team.Refusal;
import io.github.benchsuite.internal.team.Team;
import io.github.benchsuite.internal.team.UploadValidation;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.function.BiFunction;
import org.yaml.snakeyaml.Yaml;

/** The routes under {@code /api/v1}, which openapi.yaml describes. */
record ApiRoutes(Team team) {
  private static final String BENCHMARK = Address.API + "/benchmarks/{benchmark}";
  private static final String RUN = BENCHMARK + "/runs/{run}";
  private static final String PART = BENCHMARK + "/parts/{part}";
  private static final String ARTIFACT = PART + "/artifacts/{folder}/{file}";

  private record Health(String status) {}

  private interface Question {
    Object answer(Catalog catalog, String slug, Call call);
  }

  List<Route> all() {
    Object description = new Yaml().load(Template.resource(ApiRoutes.class, "openapi.yaml"));
    return List.of(
        Route.json(HandlerType.GET, Address.API + "/health", Route.Need.NOTHING, call -> health()),
        Route.json(
            HandlerType.GET, Address.API + "/openapi.json", Route.Need.READ, call -> description),
        Route.json(
            HandlerType.GET,
            Address.API + "/benchmarks",
            Route.Need.READ,
            call -> team.catalog(call.caller()).benchmarks(call.query("module"), call.paging())),
        ask(BENCHMARK + "/runs", (catalog, slug, call) -> catalog.runs(slug, call.paging())),
        ask(BENCHMARK + "/history", (catalog, slug, call) -> catalog.history(slug, call.paging())),
        ask(RUN, (catalog, slug, call) -> catalog.run(slug, call.name("run"))),
        ask(RUN + "/reports", (catalog, slug, call) -> catalog.reports(slug, call.name("run"))),
        ask(
            RUN + "/artifacts",
            (catalog, slug, call) -> catalog.artifacts(slug, call.name("run"), call.paging())),
        ask(PART, (catalog, slug, call) -> new RawValue(catalog.manifest(slug, call.name("part")))),
        ask(
            PART + "/reports",
            (catalog, slug, call) -> new RawValue(catalog.reportsOfPart(slug, call.name("part")))),
        ask(
            PART + "/records",
            (catalog, slug, call) ->
                catalog.records(slug, call.name("part"), call.paging()).map(RawValue::new)),
        Route.get(ARTIFACT, Route.Need.READ, this::download),
        take(HandlerType.PUT, PART, (part, call) -> part.open(call.text(Call.SMALL_BODY_BYTES))),
        take(
            HandlerType.PUT,
            PART + "/progress",
            (part, call) -> part.hear(call.text(Call.SMALL_BODY_BYTES))),
        take(
            HandlerType.POST,
            PART + "/records",
            (part, call) ->
                part.add(
                    firstLineOf(call), UploadValidation.records(call.text(Limits.BODY_BYTES)))),
        take(
            HandlerType.PUT,
            ARTIFACT,
            (part, call) -> part.attach(call.artifact(), call.bytes(Limits.BODY_BYTES))),
        take(
            HandlerType.PUT,
            PART + "/reports",
            (part, call) -> part.finish(call.text(Limits.BODY_BYTES))));
  }

  private Route ask(String path, Question question) {
    return Route.json(
        HandlerType.GET,
        path,
        Route.Need.READ,
        call -> question.answer(team.catalog(call.caller()), call.name("benchmark"), call));
  }

  private Route take(HandlerType method, String path, BiFunction<PartIngest, Call, Receipt> step) {
    return Route.json(
        method,
        path,
        Route.Need.WRITE,
        call ->
            step.apply(
                team.ingest(call.caller(), call.name("benchmark"), call.name("part")), call));
  }

  private Health health() {
    team.database().ping();
    return new Health("ok");
  }

  private void download(Call call) {
    byte[] content =
        team.catalog(call.caller())
            .artifact(call.name("benchmark"), call.name("part"), call.artifact());
    call.download(call.http().pathParam("file"), content);
  }

  private static long firstLineOf(Call call) {
    return call.number("from", 0, Integer.MAX_VALUE)
        .orElseThrow(
            () -> Refusal.invalid("Say with from how many records come before this batch."));
  }
}
