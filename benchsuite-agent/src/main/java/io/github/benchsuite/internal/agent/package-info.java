/**
 * Counts work, in a fork of its own. Every class is rewritten to call {@code Hooks}, the JDK's too,
 * so this package is on the boot class path and depends on no other part of benchsuite.
 */
@NullMarked
package io.github.benchsuite.internal.agent;

import org.jspecify.annotations.NullMarked;
