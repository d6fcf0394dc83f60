package io.github.benchsuite.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.Display;
import io.github.benchsuite.Metric;
import io.github.benchsuite.MetricDisplay;
import io.github.benchsuite.Participant;
import io.github.benchsuite.Scoring;
import io.github.benchsuite.TaskConfig;
import io.github.benchsuite.TaskShape;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.driving.TaskDraft;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.settings.Typed;
import io.github.benchsuite.internal.task.Schedule;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TaskPlanTest {
  private static final TaskConfig<Participant> STORAGE =
      TaskConfig.<Participant>of(
              "storage",
              List.of(
                  Participant.named("disk"), Participant.named("s3"), Participant.named("tape")))
          .name("Storage")
          .defaultProviders("disk", "s3")
          .phase("cold", 5)
          .phase("warm", 5)
          .concurrency(2)
          .staggerDelay(Duration.ofMillis(1))
          .flag("payload-bytes", "1024")
          .shape(
              "burst",
              TaskShape.of("storage-burst").name("Burst").staggerDelay(Duration.ofMillis(2)));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      effort=quick                           | storage/disk storage/s3
      provider= TAPE , disk                  | storage/disk storage/tape
      only=*/s3                              | storage/s3
      shape=Burst&only=storage/disk          | storage-burst/disk
      shape=burst&exclude=storage-burst/disk | storage-burst/s3
      shape=burst&reportSlug=mine            | mine/disk mine/s3
      """)
  void theSettingsPickAndNameTheRows(String settings, String rows) {
    Plan plan = plan(settings, STORAGE);

    assertThat(plan.points())
        .extracting(point -> point.rowName().name())
        .containsExactly(rows.split(" ", -1));
    assertThat(errors(plan)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      effort=quick                                  | Storage | 1
      shape=burst                                   | Burst   | 2
      shape=burst&staggerDelayMs=0&reportName=Mine  | Mine    | 0
      staggerDelayMs=1k                             | Storage | 1000
      staggerDelayMs=1.5 s                          | Storage | 1500
      """)
  void theSettingsBeatTheShapeWhichBeatsTheCode(String settings, String name, int staggerMillis) {
    TaskPlan task = taskOf(plan(settings, STORAGE));

    assertThat(task.name()).contains(name);
    assertThat(task.scheduleFor(List.of()))
        .extracting(Schedule::stagger, Schedule::concurrency, Schedule::tasksOfEach)
        .containsExactly(Duration.ofMillis(staggerMillis), 2, 10L);
  }

  @Test
  void iterationsSetEqualPhasesAndLeaveUnevenOnesWithAWarning() {
    Plan even = plan("iterations=1k", STORAGE);
    Plan uneven = plan("iterations=1k", STORAGE.phase("hot", 7));

    assertThat(taskOf(even).phases())
        .extracting(Schedule.Phase::iterations)
        .containsExactly(1_000, 1_000);
    assertThat(even.warnings()).isEmpty();
    assertThat(taskOf(uneven).phases())
        .extracting(Schedule.Phase::iterations)
        .containsExactly(5, 5, 7);
    assertThat(uneven.warnings())
        .singleElement()
        .asString()
        .contains("ignores the iterations setting");
  }

  @ParameterizedTest
  @ValueSource(strings = {"flag.payload-bytes=7", "flags.PAYLOAD_BYTES= 7", "flag=payloadBytes=7"})
  void aFlagIsFoundHoweverItIsSpelled(String setting) {
    assertThat(taskOf(plan(setting, STORAGE)).flags()).isEqualTo(Map.of("payload-bytes", "7"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      provider=disk,s4     | no task benchmark has the participant "s4". Did you mean "s3"?
      shape=brust          | no task benchmark has the shape "brust". Did you mean "burst"?
      flag.size=1          | no task benchmark has the flag "size". Choose from: payload-bytes.
      only=storage/tape    | only, exclude and the providers leave none
      requiredResults=*/tape | is not among the providers
      scale=storage=1      | has no axis to take points
      """)
  void aNameThatNothingHasIsAnError(String setting, String message) {
    assertThat(errors(plan(setting, STORAGE))).singleElement().asString().contains(message);
  }

  @ParameterizedTest
  @CsvSource({
    "minSuccessRate=95, write 95%",
    "reportSlug=../up, A slug has",
    "staggerDelayMs=-1, Use from 0",
    "groupBy=rounds, round",
    "concurrency=0, from 1 to 10000"
  })
  void aValueThatCannotBeMeantIsRefused(String setting, String message) {
    assertThatThrownBy(() -> plan(setting, STORAGE))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(message);
  }

  @Test
  void oneSlugCannotNameTwoBenchmarks() {
    assertThatThrownBy(() -> plan("reportSlug=mine", STORAGE, TaskConfig.of("other")))
        .hasMessageContaining("pick one of them with only");
    assertThat(plan("reportSlug=mine&only=other", STORAGE, TaskConfig.of("other")).points())
        .hasSize(1);
  }

  @Test
  void allFaultsOfAllBenchmarksAreReportedAtOnce() {
    TaskConfig<Participant> faulty =
        TaskConfig.<Participant>of(
                "Bad Slug", List.of(Participant.named("a"), Participant.named("A")))
            .iterations(0)
            .phase("cold", 2_000_000)
            .concurrency(0)
            .staggerDelay(Duration.ofDays(1))
            .defaultProviders("b")
            .flag("two words", "")
            .scoring(
                Scoring.of(Metric.lowerIsBetter("xMs", "ms", 0).weights(0.5, 0.3, 0.1).trim(0.5)))
            .display(
                Display.defaults()
                    .metric(MetricDisplay.of("xMs").unit("s").higherIsBetter().decimals(-1)));

    assertThatThrownBy(() -> plan("effort=quick", faulty, TaskConfig.of("empty", List.of())))
        .hasMessageContainingAll(
            "because of 16 faults",
            "\"Bad Slug\" is no slug",
            "participant \"A\" is there twice",
            "both iterations and phases",
            "iterations is 0",
            "2,000,000 tasks",
            "concurrency is 0",
            "A stagger is",
            "default provider \"b\"",
            "flag \"two words\"",
            "ceiling of 0.0",
            "sum to 0.9",
            "trim of 0.5",
            "scored in \"ms\" but displayed in \"s\"",
            "displayed in the other",
            "-1 decimals",
            "Bench:empty: It has no participants");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.29, 0.31})
  void theWeightsMayMissOneByAHundredth(double last) {
    assertThat(
            plan(
                    "effort=quick",
                    STORAGE.scoring(
                        Scoring.of(Metric.lowerIsBetter("x", "", 1).weights(0.6, 0.1, last))))
                .points())
        .hasSize(2);
  }

  private static Plan plan(String settings, TaskConfig<?>... configs) {
    return Modules.plan(
        Typed.onCommandLine(settings.split("&", -1)),
        Modules.suite(
            "Bench",
            Stream.of(configs)
                .map(config -> TaskDraft.of(config).declaration())
                .map(
                    task ->
                        new Declaration(
                            task.slug(),
                            Optional.empty(),
                            Declaration.Mode.TASK,
                            1,
                            false,
                            Optional.empty(),
                            List.of(),
                            Optional.of(task),
                            Optional.empty()))
                .toArray(Declaration[]::new)));
  }

  private static TaskPlan taskOf(Plan plan) {
    return TaskPoint.among(plan.points()).get(0).task();
  }

  /** The findings go through JSON, as between the modules of a build. */
  private static List<String> errors(Plan plan) {
    SelectionCheck verdict =
        SelectionCheck.of(
            List.of(Json.read(Json.write(plan.matches()), FilterMatches.class)),
            new SelectionCheck.Circumstances(false, false, Typed.MAVEN));
    return Stream.concat(verdict.errors().stream(), verdict.missingResults().stream()).toList();
  }
}
