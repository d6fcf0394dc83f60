/**
 * Works through a plan, and makes its rows. Each kind of benchmark has a driver in a package of its
 * own. Forks only do what they are told: how long to warm up and when there are enough samples is
 * decided there.
 */
@NullMarked
package io.github.benchsuite.internal.measure;

import org.jspecify.annotations.NullMarked;
