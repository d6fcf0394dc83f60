package io.github.benchsuite.internal.plan;

import static io.github.benchsuite.internal.plan.Modules.STORE;
import static io.github.benchsuite.internal.plan.Modules.TEXT;
import static io.github.benchsuite.internal.plan.Modules.plan;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Typed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionCheckTest {
  private static final SelectionCheck CLEAN = new SelectionCheck(List.of(), List.of(), List.of());
  private static final SelectionCheck.Circumstances WHOLE =
      new SelectionCheck.Circumstances(false, false, Typed.MAVEN);
  private static final SelectionCheck.Circumstances PART_TYPED =
      new SelectionCheck.Circumstances(true, false, Typed.MAVEN);
  private static final SelectionCheck.Circumstances PART_BOUND =
      new SelectionCheck.Circumstances(true, true, Typed.MAVEN);

  @Test
  void aNameMayBelongToAnyModule() {
    assertThat(
            judge(
                WHOLE,
                Typed.onCommandLine("only=load", "scale=sort=1", "requiredResults=load@sf0.5")))
        .isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          only=srot     | no benchmark is named "srot". Did you mean "sort"?
          only=sort,zzzz | no benchmark is named "zzzz". mvn benchsuite:list shows them all.
          scale=lod=1   | no benchmark is named "lod". Did you mean "load"?
          scale=uuid=1  | TextBench:uuid has no axis to take points.
          exclude=*     | only and exclude leave none of the 7 rows, so nothing was measured.
          """)
  void askingForWhatIsNotThereIsOneError(String setting, String message) {
    assertThat(judge(WHOLE, Typed.onCommandLine(setting)).errors())
        .singleElement()
        .asString()
        .contains(message);
  }

  @Test
  void aModuleMayBePassedOverButNotAllOfThem() {
    FilterMatches text = plan(List.of(), TEXT).matches();
    FilterMatches passedOver = text.withObstacle("It does not use gson.");

    assertThat(SelectionCheck.of(List.of(passedOver, text), WHOLE)).isEqualTo(CLEAN);
    assertThat(SelectionCheck.of(List.of(passedOver), WHOLE).errors())
        .containsExactly("It does not use gson.");
  }

  @Test
  void anExcludeThatMatchesNothingOnlyWarns() {
    SelectionCheck verdict = judge(WHOLE, Typed.onCommandLine("exclude=gone"));

    assertThat(verdict.errors()).isEmpty();
    assertThat(verdict.warnings()).hasSize(1);
  }

  @Test
  void aRequiredPointIsMissingWhenAScaleOrExcludeTookItButNotWhenOnlyDid() {
    String required = "requiredResults=load@sf0.5";

    assertThat(judge(WHOLE, Typed.onCommandLine(required, "scale=load=2")).missingResults())
        .hasSize(1);
    assertThat(judge(WHOLE, Typed.onCommandLine(required, "exclude=load")).missingResults())
        .hasSize(1);
    assertThat(judge(WHOLE, Typed.onCommandLine(required, "only=uuid"))).isEqualTo(CLEAN);
  }

  @Test
  void aSharedFileMayNameWhatAPartialBuildLeftOut() {
    List<Entry> file = Typed.in(Origin.Source.FILE, "scale=other=1", "requiredResults=other");

    assertThat(judge(PART_TYPED, file)).isEqualTo(CLEAN);
    assertThat(judge(WHOLE, file).errors()).hasSize(1);
    assertThat(judge(WHOLE, file).missingResults()).hasSize(1);
  }

  @Test
  void aModulesOwnTableSpeaksOfThatModuleOnly() {
    FilterMatches text =
        plan(Typed.in(Origin.Source.FILE_FOR_MODULE, "scale=load=1"), TEXT).matches();

    assertThat(
            SelectionCheck.of(List.of(text, plan(List.of(), STORE).matches()), PART_TYPED).errors())
        .hasSize(1);
  }

  @Test
  void findingNothingIsAnErrorUnlessABoundGoalRanInPartOfTheProject() {
    List<FilterMatches> nothing = List.of(plan(List.of()).matches());

    for (var build :
        List.of(WHOLE, PART_TYPED, new SelectionCheck.Circumstances(false, true, Typed.MAVEN))) {
      assertThat(SelectionCheck.of(nothing, build).errors())
          .singleElement()
          .asString()
          .startsWith("No benchmarks were found");
    }
    assertThat(SelectionCheck.of(nothing, PART_BOUND).errors()).isEmpty();
    assertThat(SelectionCheck.of(nothing, PART_BOUND).warnings()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          COMMAND_LINE | only=uuid,split       | false | REPORTED | "split" names the scaling gate TextBench:split
          COMMAND_LINE | only=uuid,split       | true  | REPORTED | "uuid" names the benchmark TextBench:uuid
          COMMAND_LINE | requiredResults=split | false | REPORTED | "split" names the scaling gate
          FILE         | only=uuid,spl*        | false | ENFORCED | "spl*" names the scaling gate
          FILE         | requiredResults=split | false | ENFORCED | "split" names the scaling gate
          FILE         | only=uuid,split       | false | REPORTED |
          FILE         | requiredResults=uuid  | true  | REPORTED |
          COMMAND_LINE | only=Text*,both       | false | ENFORCED |
          COMMAND_LINE | only=Text*,both       | true  | REPORTED |
          """)
  void aNameThatPicksOnlyWhatTheGoalDoesNotRunIsAnError(
      Origin.Source source,
      String setting,
      boolean gates,
      GoalScope.Verdicts verdicts,
      String error) {
    FilterMatches both =
        new FilterMatches(
            Typed.settings(Typed.in(source, setting)).selection(),
            List.of(
                listed("uuid", true, false),
                listed("split", false, true),
                listed("both", true, true)),
            TaskChecks.namesIn(List.of()),
            0,
            "",
            new GoalScope(true, true, verdicts, 5),
            "");

    SelectionCheck verdict =
        SelectionCheck.of(List.of(both.within(new GoalScope(!gates, gates, verdicts, 5))), WHOLE);

    assertThat(SelectionCheck.of(List.of(both), WHOLE)).isEqualTo(CLEAN);
    assertThat(verdict.errors())
        .hasSize(error == null ? 0 : 1)
        .allMatch(line -> line.contains(error) && line.contains("benchsuite:check"));
  }

  @Test
  void aGateThatOnlyAModuleWithoutSuitesHasIsAnError() {
    FilterMatches top = within(GoalScope.Verdicts.ENFORCED, plan(List.of()));
    FilterMatches unspecified = within(GoalScope.Verdicts.UNSPECIFIED, plan(List.of(), TEXT));
    FilterMatches topOfShard =
        within(GoalScope.Verdicts.ENFORCED, plan(Typed.onCommandLine("shard=1/2")));

    assertThat(SelectionCheck.of(List.of(top, unspecified), WHOLE).errors())
        .singleElement()
        .asString()
        .contains("only for modules that have no suites");
    assertThat(SelectionCheck.of(List.of(top, unspecified), PART_TYPED)).isEqualTo(CLEAN);
    assertThat(SelectionCheck.of(List.of(topOfShard, unspecified), WHOLE)).isEqualTo(CLEAN);
    for (var chosen : List.of(GoalScope.Verdicts.ENFORCED, GoalScope.Verdicts.REPORTED)) {
      assertThat(
              SelectionCheck.of(
                  List.of(top, unspecified, within(chosen, plan(List.of(), STORE))), WHOLE))
          .isEqualTo(CLEAN);
    }
  }

  @ParameterizedTest
  @CsvSource({"2, ENFORCED, 1", "20, ENFORCED, 0", "2, REPORTED, 0"})
  void aMisspeltThresholdIsAnErrorWhereTheGateWouldBeLaxerWithoutIt(
      int percent, GoalScope.Verdicts verdicts, int errors) {
    Plan plan = plan(Typed.in(Origin.Source.FILE, "thresholds=srot=" + percent), TEXT);

    SelectionCheck verdict = SelectionCheck.of(List.of(within(verdicts, plan)), WHOLE);

    assertThat(verdict.errors()).hasSize(errors);
    assertThat(verdict.warnings()).hasSize(1 - errors);
  }

  private static FilterMatches within(GoalScope.Verdicts verdicts, Plan plan) {
    return plan.matches().within(new GoalScope(true, false, verdicts, 5));
  }

  private static FilterMatches.Listing listed(String name, boolean benchmark, boolean gate) {
    return new FilterMatches.Listing(
        RowName.of("TextBench", name), benchmark, gate, FilterMatches.Choice.SELECTED);
  }

  private static SelectionCheck judge(SelectionCheck.Circumstances build, List<Entry> settings) {
    return SelectionCheck.of(
        List.of(plan(settings, TEXT).matches(), plan(settings, STORE).matches()), build);
  }
}
