//! Decides who a typed name or a code belongs to, and asks where that is not certain.

use nimbook_course::{
    HandIn, LONGEST_NAME, assignment::name_key, homework::Student, token::DecodeError,
};

use super::{Asking, HomeworkPage, tick_off};
use crate::{context::Context, words::joined};

/// Those with work here who go by this name, in the order in which they came.
fn called(name: &str, context: &Context) -> Vec<Student> {
    let mut students = Student::all(&context.shelf);
    students.retain(|student| student.is_called(name));
    students.sort_by_key(|student| student.arrival(&context.shelf).map(|arrival| arrival.number));
    students
}

impl HomeworkPage {
    fn typed_name(&self) -> String {
        let words = self.name.split(|c: char| c.is_whitespace() || c.is_control());
        joined(words.filter(|word| !word.is_empty()), " ")
    }

    pub(super) fn give_name(&mut self, context: &mut Context) -> Result<(), String> {
        let name = self.typed_name();
        match name.chars().count() {
            0 => Err(say!(homework.no_name)),
            1..=LONGEST_NAME => self.ask_which(called(&name, context), None, context),
            _ => Err(say!(homework.long_name, limit = LONGEST_NAME)),
        }
    }

    fn ask_which(
        &mut self,
        students: Vec<Student>,
        code: Option<HandIn>,
        context: &mut Context,
    ) -> Result<(), String> {
        if students.is_empty() {
            return self.begin_as_new(code, context);
        }
        self.asking = Asking::Which(students, code);
        Ok(())
    }

    /// Takes in the code in `text`, or asks whose it is.
    pub(super) fn restore(&mut self, text: &str, context: &mut Context) -> Result<(), String> {
        let code = match HandIn::find(text).pop() {
            Some((_, Ok(code))) => code,
            Some((_, Err(DecodeError::Newer))) => return Err(say!(homework.newer_code)),
            Some((_, Err(DecodeError::Broken))) => return Err(say!(homework.broken_code)),
            None => return Err(say!(homework.no_code)),
        };
        if !self.assignment.as_ref().is_some_and(|assignment| code.answers(assignment)) {
            return Err(say!(homework.other_assignment));
        }
        match (Student::seated(&context.shelf), Student::who_wrote(&context.shelf, &code)) {
            (None, None) => self.ask_which(called(&code.name, context), Some(code), context),
            (seated, Some(writer)) if seated.as_ref().is_none_or(|seated| *seated == writer) => {
                self.go_on_as(&writer, Some(code), context)
            }
            (Some(seated), None) if name_key(&seated.name) == name_key(&code.name) => {
                self.go_on_as(&seated, Some(code), context)
            }
            (Some(seated), _) if seated.could_be_called(&code.name) => {
                self.asking = Asking::Theirs(code);
                Ok(())
            }
            _ => Err(say!(homework.other_name, name = code.name)),
        }
    }

    /// Seats someone who has no work here: the writer of the code, or else whoever has typed a name.
    pub(super) fn begin_as_new(
        &mut self,
        code: Option<HandIn>,
        context: &mut Context,
    ) -> Result<(), String> {
        let student = match &code {
            Some(code) => Student { name: code.name.clone(), tag: code.writer },
            None => Student { name: self.typed_name(), tag: context.chance },
        };
        self.go_on_as(&student, code, context)?;
        student.note_arrival(&mut context.shelf, context.now);
        Ok(())
    }

    /// Seats a student, and joins the work in their code to their work here.
    pub(super) fn go_on_as(
        &mut self,
        student: &Student,
        code: Option<HandIn>,
        context: &mut Context,
    ) -> Result<(), String> {
        if self.assignment.is_none() {
            self.assignment =
                student.homework(&context.shelf).pop().map(|homework| homework.assignment);
        }
        let mut homework = self.begin(student, context).ok_or_else(|| say!(homework.nobody))?;
        let Some(code) = code else { return Ok(()) };
        let before = homework.work(&context.shelf);
        homework
            .restore_as_own(&mut context.shelf, &code)
            .map_err(|_| say!(homework.other_assignment))?;
        tick_off(&homework, context);
        let is_new = homework.work(&context.shelf) != before;
        self.news = if is_new { say!(homework.restored) } else { say!(homework.nothing_new) };
        Ok(())
    }
}
