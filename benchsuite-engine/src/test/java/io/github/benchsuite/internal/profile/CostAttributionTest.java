package io.github.benchsuite.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.results.Diagnosis;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CostAttributionTest {
  private static final CostAttribution BLAME = CostAttribution.ofChange(Set.of("app."), Set.of());

  @Test
  void theMethodThatGrewIsBlamedAtItsNewLineHoweverDearTheOthersAre() {
    Stacks before =
        stacks(
            Map.of("app.Io.read:5", 900, "java.String.trim:1 app.Csv.cell:10 app.Csv.row:3", 100));
    Stacks after =
        stacks(
            Map.of(
                "app.Io.read:5", 905,
                "java.String.trim:1 app.Csv.cell:14 app.Csv.row:3", 100,
                "java.Arrays.copyOf:1 java.String.concat:1 app.Csv.cell:12 app.Csv.row:3", 80));

    assertThat(BLAME.culprits(new ProfileDiff(before, after), 0))
        .containsExactly(
            new Diagnosis.Culprit(
                "Csv.cell", 12, null, "calling String.concat, from Csv.row", 100.0, 180));
  }

  @Test
  void aLibraryThatGotSlowerIsNamedUnderTheUsersLine() {
    String stack = "java.Math.pow:1 lib.Reader.number:8 lib.Json.parse:2 app.Api.load:7";

    assertThat(
            BLAME.culprits(
                new ProfileDiff(stacks(Map.of(stack, 100)), stacks(Map.of(stack, 300))), 0))
        .extracting(Diagnosis.Culprit::place)
        .containsExactly("Api.load:7, calling Json.parse, mostly in Reader.number");
  }

  @Test
  void aMethodThatChangedLeadsWithTheUntouchedOnesThatItCalls() {
    String helper = "app.Text.trim:2 app.Csv.cell:10";
    ProfileDiff time =
        new ProfileDiff(
            stacks(Map.of(helper, 1_000, "app.Io.read:5", 1_000)),
            stacks(Map.of(helper, 1_400, "app.Io.read:5", 1_900)));

    assertThat(CostAttribution.ofChange(Set.of("app."), Set.of("app.Csv.cell")).culprits(time, 0))
        .extracting(Diagnosis.Culprit::place)
        .containsExactly("Csv.cell:10 (changed), calling Text.trim", "Io.read:5");
  }

  @Test
  void aMethodThatWasOnlyRenamedComesAfterOneThatWasEdited() {
    ProfileDiff time =
        new ProfileDiff(
            stacks(Map.of("app.Csv.parse:3", 2_000, "app.Csv.cell:9", 1_000)),
            stacks(Map.of("app.Csv.read:3", 2_000, "app.Csv.cell:9", 1_500)));
    Set<String> changed = Set.of("app.Csv.parse", "app.Csv.read", "app.Csv.cell");

    assertThat(CostAttribution.ofChange(Set.of("app."), changed).culprits(time, 0))
        .extracting(Diagnosis.Culprit::method)
        .containsExactly("Csv.cell", "Csv.read");
  }

  @Test
  void aDependencyThatChangedIsBlamedWithin() {
    String changed = "java.Math.pow:1 lib.Reader.number:8 lib.Json.parse:2 app.Api.load:7";
    String untouched = "lib.Reader.text:9 lib.Json.parse:3 app.Api.load:7";
    ProfileDiff time =
        new ProfileDiff(
            stacks(Map.of(changed, 100, untouched, 100)),
            stacks(Map.of(changed, 300, untouched, 200)));

    assertThat(
            CostAttribution.ofChange(Set.of("app."), Set.of("lib.Reader.number")).culprits(time, 0))
        .extracting(Diagnosis.Culprit::place)
        .containsExactly(
            "Reader.number:8 (changed), calling Math.pow, from Json.parse",
            "Reader.text:9, from Json.parse");
  }

  @Test
  void noMethodGrowsByMoreThanItsRowWhenInliningMovesTimeToIt() {
    ProfileDiff time =
        new ProfileDiff(
            stacks(Map.of("app.Csv.row:3", 1_000)),
            stacks(Map.of("app.Csv.row:3", 799, "app.Csv.cell:10 app.Csv.row:3", 801)));

    assertThat(BLAME.culprits(time, 0))
        .extracting(Diagnosis.Culprit::method, Diagnosis.Culprit::growth)
        .containsExactly(tuple("Csv.cell", 600.0));
  }

  @Test
  void timeThatJfrDidNotSeeIsLaidAtNoMethodsDoor() {
    Profile before =
        new Profile(
            new JfrFile(stacks(Map.of("app.Io.read:5", 1000)), Stacks.NONE),
            10,
            1000,
            Optional.empty());
    Profile after =
        new Profile(
            new JfrFile(stacks(Map.of("app.Io.read:5", 500)), Stacks.NONE),
            5,
            1000,
            Optional.empty());

    assertThat(BLAME.culprits(new ProfileDiff(before.time(100, 1), after.time(200, 1)), 0))
        .extracting(Diagnosis.Culprit::method, Diagnosis.Culprit::growth)
        .containsExactly(tuple("(not sampled)", 100.0));
  }

  @Test
  void theCallTreeAddsUpAndDropsSlivers() {
    Stacks before = stacks(Map.of("app.A.b:1 app.A.a:1", 400, "app.A.gone:1", 100));
    Stacks after = stacks(Map.of("app.A.b:1 app.A.a:1", 600, "app.A.a:2", 399, "app.A.tiny:1", 1));

    assertThat(CallTree.of(new ProfileDiff(before, after), true))
        .containsExactly(
            new Diagnosis.Frame(0, "all", 500.0, 1000),
            new Diagnosis.Frame(1, "A.a", 400.0, 999),
            new Diagnosis.Frame(2, "A.b", 400.0, 600));
  }

  /** Takes counts of samples by stack, such as "java.String.trim:1 app.Csv.cell:10". */
  private static Stacks stacks(Map<String, Integer> samples) {
    Map<List<StackTraceElement>, Cost> costs = new HashMap<>();
    samples.forEach(
        (stack, count) ->
            costs.put(
                Stream.of(stack.split(" ", -1)).map(CostAttributionTest::frame).toList(),
                new Cost(count, count)));
    return new Stacks(costs);
  }

  private static StackTraceElement frame(String text) {
    String[] parts = text.split("[.:]", -1);
    return new StackTraceElement(
        null,
        parts[0].equals("java") ? "java.base" : null,
        null,
        parts[0] + "." + parts[1],
        parts[2],
        null,
        Integer.parseInt(parts[3]));
  }
}
