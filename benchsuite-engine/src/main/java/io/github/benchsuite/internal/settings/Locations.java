package io.github.benchsuite.internal.settings;

import java.nio.file.Path;
import java.util.Optional;

/** The files and folders that a module's settings name. */
public record Locations(
    Optional<Path> configFile,
    Optional<Path> workloadFile,
    Path baselineDirectory,
    Path historyDirectory,
    Path outputDirectory) {}
