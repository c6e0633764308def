/** What is measured in process. JMH gives each a new JVM. */
package playfield.benchmarks.jmh;
