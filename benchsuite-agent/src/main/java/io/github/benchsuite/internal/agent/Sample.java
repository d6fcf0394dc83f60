package io.github.benchsuite.internal.agent;

import java.util.List;

/**
 * Where a thread was while it worked.
 *
 * @param stack innermost first, from this package's own frames on
 * @param units the work that this sample stands for
 */
public record Sample(List<StackTraceElement> stack, long units) {}
