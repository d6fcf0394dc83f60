package io.github.benchsuite.internal.agent.watch;

import java.util.List;

/**
 * What a watched fork has done since its JVM started. Names are those of the {@link Watchlist}.
 *
 * @param loaded every class that it loaded from the classpath
 * @param entered the watched methods that it entered
 * @param reflected the watched classes whose members it looked at
 * @param lookedUp the watched files that it looked up or read, and the folders above them. The
 *     empty name stands for a whole jar or folder of the classpath.
 * @param obstacles why it may have used something unseen, each as the rest of a sentence about "it"
 */
public record Observation(
    List<String> loaded,
    List<String> entered,
    List<String> reflected,
    List<String> lookedUp,
    List<String> obstacles) {}
