package playfield.benchmarks;

import java.util.Locale;

/** A line of the table. */
record Figure(String job, String measured, String result, String goal) {
    static final String HEADING = "| Job | Measured | Result | Goal |\n|---|---|---|---|";

    /** One time as a multiple of another. */
    static Figure ratio(String job, double millis, String against, double otherMillis, String goal) {
        return new Figure(
                job, millis(millis) + "; " + against + " " + millis(otherMillis), times(millis / otherMillis), goal);
    }

    static String millis(double millis) {
        return format(millis < 100 ? "%.1f ms" : "%,.0f ms", millis);
    }

    static String times(double ratio) {
        return format(ratio < 10 ? "%.2fx" : "%.1fx", ratio);
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    String asMarkdown() {
        return "| " + String.join(" | ", job, measured, result, goal) + " |";
    }
}
