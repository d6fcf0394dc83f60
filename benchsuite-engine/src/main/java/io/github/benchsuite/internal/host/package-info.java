/**
 * What the engine and a program around it know of each other. Maven and the jar each supply a
 * {@code Host}, and get {@code Failures} back.
 */
@NullMarked
package io.github.benchsuite.internal.host;

import org.jspecify.annotations.NullMarked;
