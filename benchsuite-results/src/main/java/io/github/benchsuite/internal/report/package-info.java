/**
 * Shows results to people and writes them to files. The console and Markdown render the same
 * tables, and whatever a user named stays plain text in each format.
 */
@NullMarked
package io.github.benchsuite.internal.report;

import org.jspecify.annotations.NullMarked;
