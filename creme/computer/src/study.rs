//! What the computer knows of a game, whatever the deal. All thinkers of a process share the work.
//!
//! Unless the game has built in a file that was trained on its very rules, the study goes on from
//! move to move. A thinker is given what was known after the steps that it may count on, however far
//! others have come, so that its move does not depend on them.

use std::sync::{Arc, Mutex, PoisonError};

use creme_core::CompiledRules;
use creme_solver::Plan;

use crate::learning::{Actor, Skill, Trainer};
use crate::survey::{Survey, Surveyor};

/// The steps of self-play after which what has been learnt is put to use.
const MILESTONES: [u64; 8] =
    [0, 40_000, 200_000, 700_000, 1_500_000, 3_000_000, 6_000_000, 12_000_000];
const GAMES_REMEMBERED: usize = 4;

#[derive(Clone)]
pub(crate) struct Study {
    pub survey: Arc<Survey>,
    pub skill: Arc<Skill>,
    /// The solver's, in a game for one.
    pub plan: Option<Arc<Plan>>,
}

type Key = (u64, String, Vec<(String, String)>, Option<u32>);

static COURSES: Mutex<Vec<(Key, Course)>> = Mutex::new(Vec::new());

/// The study of one game under one choice of options.
#[derive(Clone)]
pub(crate) struct Course(Arc<Mutex<Progress>>);

struct Progress {
    rules: Arc<CompiledRules>,
    uses_file: bool,
    surveyor: Option<Box<Surveyor>>,
    trainer: Option<Box<Trainer>>,
    steps: u64,
    /// One for each milestone reached.
    studies: Vec<Study>,
}

impl Course {
    /// The course of a game, which starts from the file that it has built in if it `uses_file`.
    pub fn of(rules: &Arc<CompiledRules>, uses_file: bool) -> Self {
        let file = rules.definition().training().filter(|_| uses_file);
        // A file ends in its checksum.
        let sum = file.and_then(|file| file.last_chunk().copied()).map(u32::from_le_bytes);
        let key = (rules.fingerprint, rules.title.clone(), rules.options.clone(), sum);
        let mut courses = COURSES.lock().unwrap_or_else(PoisonError::into_inner);
        let course = match courses.iter().position(|known| known.0 == key) {
            Some(index) => courses.remove(index).1,
            None => Self(Arc::new(Mutex::new(Progress {
                rules: rules.clone(),
                uses_file,
                surveyor: Some(Box::new(Surveyor::new(rules))),
                trainer: None,
                steps: 0,
                studies: Vec::new(),
            }))),
        };
        courses.insert(0, (key, course.clone()));
        courses.truncate(GAMES_REMEMBERED);
        course
    }

    /// Works while steps are left, and gives the study once self-play has had its `allowance`.
    pub fn work(&self, allowance: u64, steps: &mut i64) -> Option<Study> {
        let progress = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(surveyor) = &mut progress.surveyor {
            let survey = surveyor.work(steps)?;
            progress.begin(survey);
        }
        while let Some(trainer) = progress.trainer.as_mut().filter(|_| progress.steps < allowance) {
            if *steps <= 0 {
                return None;
            }
            if trainer.steps_left() == 0 {
                trainer.begin(MILESTONES[progress.studies.len()].saturating_sub(progress.steps));
            }
            let spent = trainer.advance();
            (progress.steps, *steps) = (progress.steps + spent as u64, *steps - spent);
            if trainer.steps_left() == 0 {
                let skill = Arc::new(trainer.skill.clone());
                progress.studies.push(Study { skill, ..progress.studies[0].clone() });
                progress.trainer.take_if(|_| progress.studies.len() == MILESTONES.len());
            }
        }
        let reached = progress.studies.iter().zip(MILESTONES).rfind(|it| it.1 <= allowance);
        reached.map(|(study, _)| study.clone())
    }

    /// What is known without any self-play.
    pub fn first_study(&self) -> Study {
        loop {
            if let Some(study) = self.work(0, &mut { i64::MAX }) {
                return study;
            }
        }
    }
}

impl Progress {
    fn begin(&mut self, survey: Survey) {
        let file = self.rules.definition().training().filter(|_| self.uses_file);
        let trained = file.and_then(|file| Skill::from_bytes(file).ok());
        let fits = trained.as_ref().is_some_and(|it| it.signature == survey.novice.signature);
        let skill = trained.unwrap_or_else(|| survey.novice.clone());
        let plan = Plan::new(self.rules.clone()).ok();
        if !fits && plan.is_none() {
            let actor = Actor::new(&self.rules, &survey.words);
            self.trainer = Some(Box::new(Trainer::new(skill.clone(), survey.goal, actor)));
        }
        self.studies.push(Study { survey: survey.into(), skill: skill.into(), plan });
        self.surveyor = None;
    }
}

/// Whether a game has built in a file that was trained on these very rules.
pub fn is_trained(rules: &Arc<CompiledRules>) -> bool {
    let Study { survey, skill, .. } = Course::of(rules, true).first_study();
    skill.steps > 0 && skill.signature == survey.novice.signature
}

/// A long study of a game for several players, whose result a game can build in.
pub struct Training(Trainer);

impl Training {
    /// Starts afresh, or from an earlier `file`, and is to take so many more steps.
    pub fn new(
        rules: &Arc<CompiledRules>,
        file: Option<&[u8]>,
        steps: u64,
    ) -> Result<Self, &'static str> {
        let survey = Course::of(rules, false).first_study().survey;
        let mut skill = file.map_or_else(|| Ok(survey.novice.clone()), Skill::from_bytes)?;
        skill.signature = survey.novice.signature;
        let mut trainer = Trainer::new(skill, survey.goal, Actor::new(rules, &survey.words));
        trainer.begin(steps);
        Ok(Self(trainer))
    }

    /// Works for about so many steps, and gives how many are left.
    pub fn work(&mut self, steps: u32) -> u64 {
        let until = self.0.steps_left().saturating_sub(steps.into());
        while self.0.steps_left() > until {
            self.0.advance();
        }
        self.0.steps_left()
    }

    /// What has been learnt so far, as a file.
    pub fn file(&self) -> Vec<u8> {
        self.0.skill.to_bytes()
    }
}
