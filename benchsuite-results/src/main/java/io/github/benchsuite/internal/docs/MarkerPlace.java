package io.github.benchsuite.internal.docs;

import io.github.benchsuite.internal.message.UserError;

/** Where a marker stands in a Markdown file. */
record MarkerPlace(String shownFile, long line) {
  UserError error(String message) {
    return new UserError(shownFile + ":" + line + ": " + message);
  }
}
