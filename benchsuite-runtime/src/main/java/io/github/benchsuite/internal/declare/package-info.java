/**
 * What a suite declares, as plain values that the fork and the controller both understand. The
 * rules for names, points and axes live here, so code and settings are held to the same ones.
 */
@NullMarked
package io.github.benchsuite.internal.declare;

import org.jspecify.annotations.NullMarked;
