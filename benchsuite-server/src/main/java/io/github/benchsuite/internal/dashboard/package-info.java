/**
 * The pages of the server. They are built of the blocks of report.html, so a run looks the same in
 * both, and all text is escaped by the same templates.
 */
@NullMarked
package io.github.benchsuite.internal.dashboard;

import org.jspecify.annotations.NullMarked;
