/**
 * The programs behind the figures in the docs. They run the installed plugin through real Maven
 * builds, need a quiet machine, and are no part of the tests.
 */
@NullMarked
package io.github.benchsuite.calibration;

import org.jspecify.annotations.NullMarked;
