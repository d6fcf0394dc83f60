package io.github.benchsuite.internal.dashboard;

import io.github.benchsuite.internal.page.Block;

/** A link to a path of this server. */
record Link(String text, String path) implements Block {}
