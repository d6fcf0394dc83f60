package engine;

/** Says what it costs, so that a verdict on it never depends on the machine. */
public final class Engine {
  private Engine() {}

  public static int cost() {
    return 10;
  }
}
