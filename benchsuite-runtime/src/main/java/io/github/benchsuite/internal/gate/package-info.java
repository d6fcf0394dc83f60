/**
 * Judges a scaling gate from what its meters read, runs its self-check, and puts both into words.
 * It sees only numbers, and serves a unit test and the controller of forks alike.
 */
@NullMarked
package io.github.benchsuite.internal.gate;

import org.jspecify.annotations.NullMarked;
