package io.github.benchsuite.internal.web;

import static java.util.function.Predicate.not;

import io.github.benchsuite.internal.dashboard.Dashboard;
import io.github.benchsuite.internal.history.HistoryFolder;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.team.Refusal;
import io.github.benchsuite.internal.team.Team;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The dashboard's pages of results. */
record PageRoutes(Team team) {
  private static final String BENCHMARK = "/benchmarks/{benchmark}";
  private static final int USUAL_TREND = 100;

  List<Route> all() {
    return List.of(
        page("/", (pages, call) -> pages.benchmarks(call.paging())),
        page("/benchmarks", (pages, call) -> pages.benchmarks(call.paging())),
        page(
            BENCHMARK,
            (pages, call) -> pages.runs(call.name("benchmark"), call.query("q"), call.paging())),
        page(
            BENCHMARK + "/runs/{run}",
            (pages, call) -> pages.run(call.name("benchmark"), call.name("run"))),
        page(
            BENCHMARK + "/trends",
            (pages, call) ->
                pages.trends(
                    call.name("benchmark"),
                    Optional.of(call.query("branch")).filter(not(String::isEmpty)),
                    call.number("runs", 1, HistoryFolder.MOST_RUNS)
                        .map(Long::intValue)
                        .orElse(USUAL_TREND))),
        page(
            BENCHMARK + "/compare",
            (pages, call) ->
                pages.sideBySide(call.name("benchmark"), runIn(call, "a"), runIn(call, "b"))));
  }

  private Route page(String path, BiFunction<Dashboard, Call, Page> view) {
    return Route.get(
        path,
        Route.Need.SESSION,
        call ->
            call.show(
                view.apply(
                    new Dashboard(
                        team.catalog(call.caller()), call.caller().identity(), call.links()),
                    call)));
  }

  private static String runIn(Call call, String parameter) {
    if (call.query(parameter).isEmpty()) {
      throw Refusal.invalid("Name two runs, as a and b.");
    }
    return Address.nameFor(call.query(parameter));
  }
}
