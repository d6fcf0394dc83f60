package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.TaskDeclaration;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.TaskSettings;
import io.github.benchsuite.internal.task.Schedule;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A task benchmark under the settings, which beat its shape, which beats its configuration. */
public record TaskPlan(TaskDeclaration declared, TaskSettings settings) {
  public String slug() {
    return settings
        .reportSlug()
        .or(() -> shape().map(TaskDeclaration.Shape::slug))
        .orElse(declared.slug());
  }

  public Optional<String> name() {
    return settings
        .reportName()
        .or(() -> shape().flatMap(TaskDeclaration.Shape::name))
        .or(declared::name);
  }

  /** Whether {@code provider}, or else the default providers, let a participant run. */
  boolean picks(String participant) {
    List<String> picked =
        settings.providers().isEmpty()
            ? declared.defaultProviders()
            : settings.providers().stream().map(Settings.Mention::name).toList();
    return picked.isEmpty() || picked.stream().anyMatch(participant::equalsIgnoreCase);
  }

  public Schedule scheduleFor(List<String> participants) {
    return new Schedule(
        participants,
        phases(),
        settings.concurrency().orElse(declared.concurrency()),
        stagger(),
        settings.order().orElse(declared.order()));
  }

  /** The value of each declared flag. */
  public Map<String, String> flags() {
    Map<String, String> flags = new LinkedHashMap<>(declared.flags());
    flags.replaceAll(
        (name, fallback) ->
            settings.flags().stream()
                .filter(
                    flag ->
                        TaskSettings.bareFlag(flag.name().name())
                            .equals(TaskSettings.bareFlag(name)))
                .map(TaskSettings.Flag::value)
                .findFirst()
                .orElse(fallback));
    return flags;
  }

  /** How it is run, with the flags as they may be shown. */
  public TaskResult.Setup setup(UnaryOperator<Map<String, String>> redact) {
    Schedule schedule = scheduleFor(List.of());
    return new TaskResult.Setup(
        schedule.phases(),
        schedule.concurrency(),
        schedule.stagger().toNanos() / 1e6,
        schedule.order(),
        redact.apply(flags()));
  }

  /** One number cannot stand for phases of different lengths. */
  boolean ignoresIterations() {
    return settings.iterations().isPresent()
        && declared.phases().stream().map(Schedule.Phase::iterations).distinct().count() > 1;
  }

  List<Schedule.Phase> phases() {
    List<Schedule.Phase> own =
        declared.phases().isEmpty()
            ? List.of(new Schedule.Phase("", declared.iterations().orElse(1)))
            : declared.phases();
    Optional<Integer> each = settings.iterations().filter(any -> !ignoresIterations());
    return own.stream()
        .map(
            phase ->
                new Schedule.Phase(
                    phase.name(), each.orElse(settings.smoke() ? 1 : phase.iterations())))
        .toList();
  }

  private Duration stagger() {
    return settings.smoke()
        ? Duration.ZERO
        : settings
            .staggerNanos()
            .map(Duration::ofNanos)
            .or(() -> shape().flatMap(TaskDeclaration.Shape::stagger))
            .orElse(declared.stagger());
  }

  private Optional<TaskDeclaration.Shape> shape() {
    return settings
        .shape()
        .flatMap(
            wanted ->
                declared.shapes().entrySet().stream()
                    .filter(shape -> shape.getKey().equalsIgnoreCase(wanted.name()))
                    .map(Map.Entry::getValue)
                    .findFirst());
  }
}
