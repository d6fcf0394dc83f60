package io.github.benchsuite.internal.declare;

import io.github.benchsuite.internal.gate.Load;
import java.time.Duration;
import java.util.Optional;

/** All that the controller knows of one scaling gate. */
public record GateDeclaration(
    String name, Load base, boolean hasTwin, Optional<Duration> timeout) {}
