/** The front door: the list of commands, and the one way to run one. */
@NullMarked
package io.github.benchsuite.internal.engine;

import org.jspecify.annotations.NullMarked;
