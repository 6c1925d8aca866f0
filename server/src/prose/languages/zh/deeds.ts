/** The words of a prohibition that a deny line can express. */

export const deeds = {
  edit: `
    编辑
    修改
    更改
    改动
  `,
  read: `
    读取
    查看
    打开
    阅读
  `,
  run: `
    运行
    执行
  `,
  use: `
    使用
    用
  `,
  commit: '',
  push: '',
  forcePush: `
    强制推送
    强推
  `,
  skipHooks: '跳过钩子',
  amend: '',
  migrations: `
    数据库迁移
    迁移文件
  `,
  lockfiles: '锁文件',
  generated: '自动生成',
  using: `
    加上
    带
  `,
  within: `
    下
    中
    里
    的
  `,
  negations: `
    绝不
    不要
    不得
    不能
    不许
    不准
    禁止
    严禁
    请勿
    切勿
    别
  `,
  reasons: `
    因为
    以免
    否则
  `,
  hedges: `
    除非
    除了
    例外
    但是
  `,
  idle: `
    永远
    绝对
    千万
    请
    重要
    直接
    手动
    手工
    文件夹
    文件
    目录
    命令
    参数
    任何
    或者
    或
    和
  `,
};
