package io.github.benchsuite.internal.task;

/** How many of one participant's steps of one name are running. */
public record InFlight(String participant, String step, int count) {}
