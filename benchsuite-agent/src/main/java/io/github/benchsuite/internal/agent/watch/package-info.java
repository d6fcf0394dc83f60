/**
 * Watches a fork for uses of the code that differs between two sides. Only that code and a few
 * methods of the JDK are rewritten, so all else runs at full speed.
 */
@NullMarked
package io.github.benchsuite.internal.agent.watch;

import org.jspecify.annotations.NullMarked;
