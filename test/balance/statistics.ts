/** Of the normal distribution, for 95% confidence. */
const Z = 1.96;

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The mean of scores from 0 to 1, in percent, with Wilson's interval. */
export function share(scores) {
  const count = scores.length;
  const mean = sum(scores) / count;
  const pull = Z ** 2 / count;
  const centre = (mean + pull / 2) / (1 + pull);
  const reach = (Z * Math.sqrt((mean * (1 - mean) + pull / 4) / count)) / (1 + pull);
  return {
    value: 100 * mean,
    low: 100 * Math.max(0, centre - reach),
    high: 100 * (centre + reach),
    unit: '%',
  };
}

/** How many points better the first scores are than the second, which come from the same seeds. */
export function gain(scores, others) {
  const gaps = scores.map((score, index) => 100 * (score - others[index]));
  const value = sum(gaps) / gaps.length;
  const reach = (Z * Math.sqrt(sum(gaps.map((gap) => (gap - value) ** 2)))) / gaps.length;
  return { value, low: value - reach, high: value + reach, unit: '' };
}

/** The median, between the ranks that hold it with 95% confidence. */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (rank) => sorted[Math.max(0, Math.min(sorted.length - 1, Math.floor(rank)))];
  const middle = sorted.length / 2;
  const reach = (Z * Math.sqrt(sorted.length)) / 2;
  return { value: at(middle), low: at(middle - reach), high: at(middle + reach), unit: '' };
}
