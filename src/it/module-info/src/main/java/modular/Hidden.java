package modular;

final class Hidden {
  private Hidden() {}

  static int twice(int value) {
    return 2 * value;
  }
}
