/** How well the goals that explain find what was planted, and how fast they are. */
@NullMarked
package io.github.benchsuite.calibration.explaining;

import org.jspecify.annotations.NullMarked;
