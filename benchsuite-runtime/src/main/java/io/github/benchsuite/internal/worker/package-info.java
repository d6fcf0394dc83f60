/**
 * The program that runs in a fork. It loads the user's classes, obeys the controller's commands one
 * at a time, and ends as soon as the controller hangs up or dies.
 */
@NullMarked
package io.github.benchsuite.internal.worker;

import org.jspecify.annotations.NullMarked;
