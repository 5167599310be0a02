export const en = {
  title: 'How the war began',
  next: 'Next line',
  skip: 'Skip the story',
  unfold: 'Show the story',

  'provoke.terrestrial':
    '4.6 billion years of going in circles, and I have to say it: you four are all hot air. There is nothing there to stand on.',
  'retort.jovian': 'Did the gravel say something? I have a pimple wider than you. This means war.',
  'provoke.jovian':
    '4.6 billion years, and I only just noticed you four. I took you for crumbs from the asteroid belt.',
  'retort.terrestrial':
    'Big words from a star that failed the entrance exam. Rocks, form up! This means war.',

  'intro.earth': 'I am Earth. Mind where you aim: I have eight billion passengers, and they all complain.',
  'intro.mercury': 'Mercury. My year is 88 days, so let us make this quick.',
  'intro.venus': 'Venus, darling. Dazzling from afar, 465 °C up close. Do come closer.',
  'intro.mars': 'Mars, god of war! This is not rust, it is war paint. All right, it is rust.',
  'intro.moon': 'I am only the Moon. I never turn my back on Earth. I physically cannot.',
  'intro.jupiter': 'Jupiter. I outweigh all the other planets twice over, and I do not wish to discuss it.',
  'intro.saturn': 'Saturn. Yes, the rings are real. No, you may not try them on.',
  'intro.uranus': 'Uranus. I will be fighting lying down. And I have heard the joke, thank you.',
  'intro.neptune': 'Neptune. Sorry, has it started? News takes four hours to reach me.',
  'intro.comet': 'Just a green comet, passing by, as I did 50,000 years ago. Please speak into the hat.',

  'story.earth':
    'The only world known to have life, and it brings this up at every party. It is the densest planet and seven tenths covered in water, and leads the rocky worlds because it alone has anyone to take the minutes.',
  'story.mercury':
    'The smallest and fastest planet, and mostly iron core. With next to no air, it swings from 430 °C by day to −180 °C by night, and so does its temper.',
  'story.venus':
    'Her clouds of sulphuric acid throw back most of the light that hits them, so no planet shines brighter in Earth’s sky. She spins backwards, once in 243 days, and holds that everyone else is going the wrong way.',
  'story.mars':
    'Home to a volcano two and a half times the height of Everest, and to air that is 95% carbon dioxide. Earth keeps sending it robots. Mars has kept every one, and has been taking them apart for ideas.',
  'story.moon':
    'Probably knocked out of the young Earth in a collision, and devoted ever since. It massages the oceans twice a day, and backs away by 3.8 cm a year in the hope of a holiday.',
  'story.jupiter':
    'It has room for 1,300 Earths, and spins so fast that its day is ten hours. The Great Red Spot is a storm that has raged for well over 150 years. Nobody remembers what about.',
  'story.saturn':
    'Its rings are 280,000 km across and in places only ten metres thick: all show, and nearly all ice. It is less dense than water, and is still looking for a bath big enough to prove it.',
  'story.uranus':
    'Something knocked it over by 98 degrees long ago, and it saw no reason to get up. Its air is the coldest of any planet, down to −224 °C, and a night at its pole is a 42-year lie-in.',
  'story.neptune':
    'Found by mathematics before anyone knew where to look, which it takes as a compliment. Its winds reach 2,000 km/h, and it lives next to the Kuiper belt, so it never runs out of things to throw.',
  'story.comet':
    'A spy from the Oort cloud, unmasked in March 2022 by the Zwicky Transient Facility. Its cover might have held if the carbon around its head did not glow bright green.',
  'story.sun':
    'She holds 99.86% of the solar system’s mass, and all of its patience. She raised all eight from dust and has no favourite, except whoever is losing.',
  'story.blackhole':
    'The engine of a blazar some twelve billion light years away, by one estimate as heavy as forty billion Suns. Its HP is 2,147,483,647 only because the counter stops there.',

  'kind.terrestrial':
    'Terrestrial planets formed near the Sun, too warm for ice: they are small and dense, made of rock and metal, with solid ground, few moons and no rings.',
  'kind.jovian':
    'Jovian planets formed beyond the frost line: they are huge and of low density, made of gas and ices, with no solid ground, many moons, and rings around all four.',

  'smile.0': 'Evenly matched! I did raise you well. Carry on, dears.',
  'smile.1': 'Do not mind me. I have five billion years with nothing planned.',
  'smile.2': 'Look at you all, playing together. Has everyone had enough light?',
  'wind.0': '{{target}}! I saw that. It is always daytime where I am.',
  'wind.1': 'Ah… ah… ACHOO! Oh, {{target}}, was that you in the way of my plasma?',
  'wind.2': 'We do not pick on the losing side, {{target}}. Have an aurora, and think about what you did.',
  'dyson.0': '{{target}}, you look so pale. Here, have my entire output.',
  'dyson.1': 'Who did this to my {{target}}? Into the Dyson sphere with you, while it is warm.',
  'dyson.2': 'I burn 600 million tonnes of hydrogen a second, {{target}}. You will have seconds.',
  'blackhole.0': 'Do not stop on my account. I only came for a light snack. Light is my favourite.',
  'blackhole.1': 'What a charming little system. Is it served with the rings on?',
  'blackhole.2': 'Come closer. Nobody who has visited me has ever come back to complain.',
  'escaped.0': 'Stellar engine on! Hold on to your moons, children, we are moving house.',
  'escaped.1': 'See what happens when you share? Everybody in orbit, I am driving.',
  'escaped.2': 'Nobody eats my children. Full thrust!',
  'struck.0': 'Not enough charge? How sad. I shall just wave, then.',
  'struck.1': 'Saving your strength, were you? I do like a planet with a filling.',
  'struck.2': 'You may feel a slight stretch. That is spacetime. And you.',
  'wave.0': 'Long, short, long, short. It suits you, {{target}}.',
  'wave.1': 'You kept it all for yourself, {{target}}. I feel that we have so much in common.',
  'wave.2': '{{target}}, al dente.',
} as const;
