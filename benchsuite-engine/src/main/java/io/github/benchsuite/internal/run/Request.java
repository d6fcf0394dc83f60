package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.oldcode.Builds;
import io.github.benchsuite.internal.report.StepSummary;
import io.github.benchsuite.internal.settings.ModuleLayout;
import io.github.benchsuite.internal.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * All that the engine needs to know of a module.
 *
 * @param java the executable for the forks
 * @param classpath the runtime that matches this engine, and then the module's test classpath
 * @param warnings what the caller knows that casts doubt on every row
 */
public record Request(
    ModuleLayout module,
    Settings settings,
    Path java,
    List<Path> classpath,
    Builds builds,
    Optional<StepSummary> stepSummary,
    List<String> warnings) {}
