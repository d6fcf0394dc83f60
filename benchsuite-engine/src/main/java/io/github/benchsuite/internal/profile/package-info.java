/**
 * Why a benchmark is slow. It records forks of their own with JFR, turns the samples into costs for
 * each call, and lays those at the user's methods.
 */
@NullMarked
package io.github.benchsuite.internal.profile;

import org.jspecify.annotations.NullMarked;
