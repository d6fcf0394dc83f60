/**
 * Gathers the files of shards, clients and modules into one run. It adds up counts and histograms,
 * and refuses parts that do not make a whole.
 */
@NullMarked
package io.github.benchsuite.internal.merge;

import org.jspecify.annotations.NullMarked;
